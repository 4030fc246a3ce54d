#include "app/cli/training/data_folder.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

namespace fs = std::filesystem;

/// The name without its ending, or null if it is not an image file's.
QString imageStem(const fs::path& file) {
  static const QRegularExpression kImage(R"(^([^.].*?)\.(nii|nii\.gz|nrrd|nhdr|mha|mhd)$)",
                                         QRegularExpression::CaseInsensitiveOption);
  return kImage.match(toQString(file.filename())).captured(1);
}

void collect(const fs::path& folder, const QString& prefix,
             std::vector<DataCase>& cases) {  // NOLINT(misc-no-recursion)
  const QString folderName = toQString(fs::canonical(folder).filename());
  DataCase own{.name = (prefix.isEmpty() ? folderName : prefix.chopped(1)).toStdString()};
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    const QString stem = imageStem(entry);
    const QString name = toQString(entry.filename());
    if (stem.toLower() == "ct" || (name.toLower() == "dicom" && is_directory(entry))) {
      own.scan = entry;
    } else if (stem.toLower() == "vertebrae") {
      own.labels = entry;
    } else if (is_directory(entry)) {
      collect(entry, prefix + name + '-', cases);
    } else if (!stem.isEmpty()) {
      DataCase single{.name = (prefix + stem).toStdString()};
      (folderName.toLower() == "shapes" ? single.labels : single.scan) = entry;
      cases.push_back(single);
    }
  }
  if (own.scan.empty() && !own.labels.empty()) {
    throw std::runtime_error(
        Cli::tr("%1 has no scan named ct or dicom beside it.").arg(toQString(own.labels)).toStdString());
  }
  if (!own.scan.empty()) cases.push_back(own);
}

}  // namespace

std::vector<DataCase> casesIn(const fs::path& folder) {
  std::vector<DataCase> cases;
  collect(folder, {}, cases);
  if (cases.empty())
    throw std::runtime_error(Cli::tr("%1 holds no scan.").arg(toQString(folder)).toStdString());
  std::ranges::sort(cases, {}, &DataCase::name);
  return cases;
}

}  // namespace endplate
