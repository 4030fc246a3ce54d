#include "core/io/dicom/toolkit.h"

#include <charconv>
#include <cmath>
#include <mutex>
#include <ranges>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcmetinf.h>

#include "core/io/dicom/lazy_file_stream.h"
#include "core/io/files/input_file.h"

namespace endplate {
namespace {

constexpr std::size_t kPreamble = 128;
/// Longer values are not read with the header.
constexpr Uint32 kLongestValue = 256;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kPadding(" \0", 2);
  text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
  return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

/// A file without a preamble starts with a low element of group 2 or 8.
bool startsWithTag(std::string_view head) {
  if (head.size() < 8) return false;
  const bool littleEndian = (head[0] == 2 || head[0] == 8) && head[1] == 0 && head[3] == 0;
  return littleEndian || (head[0] == 0 && head[1] == 8 && head[2] == 0);
}

/// The rest of a value that the file cuts short is whatever was in memory before. One that is too long to be
/// read with the header counts as read, and would be allocated at its claimed length on first use.
void dropHalfRead(DcmItem& item, std::uintmax_t fileSize) {
  for (DcmObject* element = item.nextInContainer(nullptr); element != nullptr;
       element = item.nextInContainer(element)) {
    const bool overlong =
        element->isLeaf() && element->getTag() != DCM_PixelData && element->getLengthField() > fileSize;
    if (element->transferState() == ERW_ready && !overlong) continue;
    const std::unique_ptr<DcmElement> dropped(item.remove(element));
    return;
  }
}

}  // namespace

void prepareToolkit() {
  static std::once_flag once;
  std::call_once(once, [] {
    // Its messages quote values, and so patients' names.
    OFLog::getLogger("dcmtk.dcmdata").setLogLevel(OFLogger::OFF_LOG_LEVEL);
    dcmEnableUnknownVRConversion.set(OFTrue);
    dcmAcceptUnexpectedImplicitEncoding.set(OFTrue);
    dcmStopParsingAfterElement.set(DCM_PixelData);
  });
}

ParsedFile parseDicom(const std::filesystem::path& path) {
  InputFile input(path);
  const std::string head = input.head(kPreamble + 4);
  const bool hasPreamble = head.size() == kPreamble + 4 && head.ends_with("DICM");
  const bool startsWithMagic = !hasPreamble && head.starts_with("DICM");
  if (!hasPreamble && !startsWithMagic && !startsWithTag(head)) return {};

  prepareToolkit();
  LazyFileStream stream(path);
  if (startsWithMagic) stream.skip(4);
  ParsedFile parsed{.content = std::make_unique<DcmFileFormat>()};
  parsed.content->transferInit();
  const OFCondition status = parsed.content->read(stream, EXS_Unknown, EGL_noChange, kLongestValue);
  if (status.bad()) {
    dropHalfRead(*parsed.content->getMetaInfo(), input.size());
    dropHalfRead(*parsed.content->getDataset(), input.size());
  }
  parsed.content->transferEnd();
  if (!hasPreamble && !startsWithMagic &&
      !parsed.content->getDataset()->tagExistsWithValue(DCM_SOPClassUID)) {
    return {};
  }
  if (status == EC_StreamNotifyClient || status == EC_InvalidStream || (status.bad() && stream.eos())) {
    parsed.damage = {.code = Problem::Code::Truncated, .file = path};
  } else if (status.bad()) {
    parsed.damage = {.code = Problem::Code::Corrupt, .file = path, .detail = status.text()};
  }
  return parsed;
}

std::string textOf(DcmItem& item, const DcmTagKey& tag) {
  const char* value = nullptr;
  Uint32 length = 0;
  if (item.findAndGetString(tag, value, length).bad() || value == nullptr) return {};
  return std::string(trimmed({value, length}));
}

std::vector<double> numbersOf(DcmItem& item, const DcmTagKey& tag) {
  std::vector<double> numbers;
  const std::string text = textOf(item, tag);
  for (const auto part : std::views::split(text, '\\')) {
    std::string_view digits = trimmed({part.begin(), part.end()});
    if (digits.starts_with('+')) digits.remove_prefix(1);
    double number = 0;
    const char* end = std::to_address(digits.end());
    const auto result = std::from_chars(std::to_address(digits.begin()), end, number);
    numbers.push_back(result.ec == std::errc() && result.ptr == end && std::isfinite(number) ? number : NAN);
  }
  return numbers;
}

std::optional<int> integerOf(DcmItem& item, const DcmTagKey& tag) {
  long value = 0;
  if (item.findAndGetLongInt(tag, value).bad()) return std::nullopt;
  return static_cast<int>(value);
}

DcmItem* itemOf(DcmItem* parent, const DcmTagKey& sequence) {
  DcmItem* item = nullptr;
  if (parent != nullptr) parent->findAndGetSequenceItem(sequence, item);
  return item;
}

std::string keywordOf(const DcmTagKey& tag) { return DcmTag(tag).getTagName(); }

std::string nameOfUid(const std::string& uid) {
  const bool isUid = uid.find_first_not_of("0123456789.") == std::string::npos;
  return dcmFindNameOfUID(uid.c_str(), isUid ? uid.c_str() : "");
}

}  // namespace endplate
