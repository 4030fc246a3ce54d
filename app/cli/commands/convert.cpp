#include "app/cli/scan_options.h"
#include "core/io/image_files.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

struct Options {
  ScanOptions scan;
  std::filesystem::path output;
  IfExists ifExists = IfExists::Refuse;
};

std::string checkNiftiName(const std::string& text) {
  const QString name = QString::fromStdString(text).toLower();
  if (name.endsWith(".nii") || name.endsWith(".nii.gz")) return {};
  return Cli::tr("The name must end in .nii or .nii.gz.").toStdString();
}

const Command kConvert("convert", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  app.description(Cli::tr("Write a scan as NIfTI, without the patient's identity").toStdString());
  options->scan.addTo(app);
  app.add_option("OUT", options->output, Cli::tr("A .nii or .nii.gz file").toStdString())
      ->required()
      ->check(checkNiftiName);
  addReplaceFlag(app, options->ifExists);
  return [options](const Work& work) {
    const Scan scan = options->scan.load(work);
    printWarnings(warningsOf(scan, {}));
    writeNifti(scan, options->output, options->ifExists, work);
  };
});

}  // namespace
}  // namespace endplate
