#include <format>

#include "app/cli/scan_options.h"
#include "app/cli/training/data_folder.h"
#include "app/cli/training/label_corrections.h"
#include "app/cli/training/model_options.h"
#include "app/cli/training/png_file.h"
#include "core/io/image_files.h"

namespace endplate {
namespace {

struct LabelOptions {
  std::filesystem::path scans;
  std::filesystem::path output;
  std::filesystem::path corrections;
  ModelOptions model;
  IfExists ifExists = IfExists::Refuse;
};

/// The scan's own box, with slices no thicker than a millimetre: a mask is finer than thick slices are.
Grid labelGrid(const Grid& scan) {
  const Vec3 extent = scan.spacing.cwiseProduct(scan.size.cast<double>());
  const Index3 size = extent.array().round().cast<int>().max(1);
  return Grid::centredOn(scan.centre(), size, extent.cwiseQuotient(size.cast<double>()), scan.direction);
}

void label(const LabelOptions& options, const Work& work) {
  auto corrections = options.corrections.empty() ? std::map<std::string, LabelCorrection>{}
                                                 : readLabelCorrections(options.corrections);
  const auto model = options.model.load();
  for (const DataCase& item : casesIn(options.scans)) {
    if (!item.labels.empty() || corrections[item.name].skip) continue;
    const Volume scan = loadScan(item.scan, {}, work).volume;
    const Spine first = segmentVertebrae(scan, findVertebrae(scan, *model, work), *model, work);
    const Spine spine = segmentThoroughly(scan, corrected(first, corrections[item.name]), *model, work);

    print(QString::fromStdString(item.name));
    for (const Vertebra& vertebra : spine.vertebrae) {
      const Vec3& at = vertebra.pose.centroid;
      print(
          QString::fromStdString(std::format("  {:3} {:.2f} [{:.0f}, {:.0f}, {:.0f}]", nameOf(vertebra.level),
                                             vertebra.confidence, at.x(), at.y(), at.z())));
    }
    if (spine.vertebrae.empty()) continue;
    const std::filesystem::path folder = options.output / item.name;
    create_directories(folder);
    writeNifti(mergeMasks(spine, labelGrid(scan.grid())), folder / "vertebrae.nii.gz", options.ifExists,
               work);
    writeNifti(scan, folder / "ct.nii.gz", options.ifExists, work);
    writePng(overlayOf(scan, spine, nullptr), folder / "overlay.png");
  }
}

const Command kLabel("label", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<LabelOptions>();
  app.description(Cli::tr("Label scans with a model, to train the next one on").toStdString());
  app.add_option("SCANS", options->scans, Cli::tr("A folder of unlabelled scans").toStdString())
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("-o,--output", options->output, Cli::tr("The folder to write to").toStdString())->required();
  app.add_option("--corrections", options->corrections,
                 Cli::tr("A JSON file of levels to set and vertebrae to drop").toStdString())
      ->check(CLI::ExistingFile);
  options->model.addTo(app);
  addReplaceFlag(app, options->ifExists);
  return [options](const Work& work) { label(*options, work); };
});

}  // namespace
}  // namespace endplate
