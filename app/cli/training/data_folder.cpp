#include "app/cli/training/data_folder.h"

#include <QRegularExpression>
#include <map>
#include <set>

#include "app/cli/command.h"
#include "core/io/image_files.h"
#include "core/io/scan.h"
#include "core/spine/level.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

namespace fs = std::filesystem;

/// How one layout names a file. The pattern sees the path below the data folder without its ending; its
/// groups together name the case.
struct Naming {
  const char* pattern;
  bool labels;
  bool verseNumbers = true;
};

constexpr std::array<Naming, 10> kNamings{{
    {R"(^(.*)/vertebrae$)", true},
    {R"(^(.*)/(?:ct|dicom)$)", false},
    {R"(^(.*/shapes/[^/]+)$)", true},
    {R"(/(sub-[^/]+)_seg-vert_msk$)", true},  // VerSe, with rawdata/ and derivatives/
    {R"(/(sub-[^/]+)_ct$)", false},
    {R"(^(.*)_seg$)", true},                // VerSe's first layout
    {R"(/(case\d+)_label$)", true, false},  // CSI 2014
    {R"(/(case\d+)$)", false},
    {R"(/mask(\d+)$)", true, false},  // xVertSeg
    {R"(/image(\d+)$)", false},
}};

[[noreturn]] void refuse(const QString& message) { throw std::runtime_error(message.toStdString()); }

/// `path` starts with the data folder's own name.
void add(const fs::path& file, const QString& path, std::map<QString, DataCase>& cases) {
  Naming naming{.labels = false};
  QString name = path;
  for (const Naming& candidate : kNamings) {
    const auto match =
        QRegularExpression(candidate.pattern, QRegularExpression::CaseInsensitiveOption).match('/' + path);
    if (!match.hasMatch()) continue;
    naming = candidate;
    name = match.captured(1);
    break;
  }
  QStringList words = name.split('/', Qt::SkipEmptyParts);
  if (words.size() > 1) words.removeFirst();
  DataCase& item = cases[words.join('-')];
  item.name = words.join('-').toStdString();
  fs::path& slot = naming.labels ? item.labels : item.scan;
  if (!slot.empty())
    refuse(Cli::tr("%1 and %2 both claim to be the same case.").arg(toQString(slot), toQString(file)));
  slot = file;
  item.verseNumbers &= naming.verseNumbers;
}

}  // namespace

LabelImage DataCase::readLabels() const {
  if (verseNumbers) return readLabelImage(labels);
  const Volume volume = loadScan(labels).volume;
  LabelImage result(volume.grid());
  std::visit(
      [&](const auto& image) {
        std::set<float, std::greater<>> values;
        for (const float value : image.voxels()) {
          if (value > 0) values.insert(value);
          if (values.size() > labelOf(Level::L5))
            refuse(Cli::tr("%1 has more labels than a spine has vertebrae.").arg(toQString(labels)));
        }
        std::ranges::transform(image.voxels(), result.data(), [&](float value) {
          return static_cast<std::uint8_t>(
              value > 0 ? labelOf(Level::L5) - std::distance(values.begin(), values.find(value)) : 0);
        });
      },
      volume.image);
  return result;
}

std::vector<DataCase> casesIn(const fs::path& folder) {
  const QRegularExpression image(R"(^(.*/[^./][^/]*?)\.(?:nii|nii\.gz|nrrd|nhdr|mha|mhd)$)",
                                 QRegularExpression::CaseInsensitiveOption);
  const fs::path root = canonical(folder);
  std::map<QString, DataCase> byName;
  for (const fs::path& entry :
       fs::recursive_directory_iterator(root, fs::directory_options::follow_directory_symlink)) {
    const QString path =
        QString::fromStdU16String(entry.lexically_relative(root.parent_path()).generic_u16string());
    if (const auto match = image.match(path); match.hasMatch()) {
      add(entry, match.captured(1), byName);
    } else if (path.endsWith("/dicom", Qt::CaseInsensitive) && is_directory(entry)) {
      add(entry, path, byName);
    }
  }
  std::vector<DataCase> cases;
  for (const auto& [name, item] : byName) {
    if (item.scan.empty() && toQString(item.labels.parent_path().filename()).toLower() != "shapes") {
      refuse(Cli::tr("%1 has no scan that goes with it.").arg(toQString(item.labels)));
    }
    cases.push_back(item);
  }
  if (cases.empty()) refuse(Cli::tr("%1 holds no scan.").arg(toQString(folder)));
  return cases;
}

}  // namespace endplate
