#include "app/cli/scan_options.h"
#include "core/io/dicom_writer.h"
#include "core/io/export.h"
#include "core/io/files/staged_files.h"
#include "core/simulation/cone_beam/cone_beam.h"
#include "core/simulation/phantom/phantom.h"
#include "core/spine/pose_from_mask.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

struct SimulateOptions {
  std::filesystem::path scan;
  std::filesystem::path labels;
  std::filesystem::path folder;
  IfExists ifExists = IfExists::Refuse;
  std::string level;
  std::array<double, 3> turn{};
  bool random = false;
  ConeBeamSpec spec{.voxels = 256};
};

std::pair<Volume, Spine> patientOf(const SimulateOptions& options, const Work& work) {
  if (!options.scan.empty()) {
    return {loadScan(options.scan, {}, work).volume, spineFromLabels(readLabelImage(options.labels))};
  }
  const Phantom phantom = makePhantom(options.random ? randomPhantomSpec(options.spec.seed) : PhantomSpec());
  return {renderCt(phantom, gridAround(phantom)), trueSpine(phantom)};
}

Frame cubeOf(const SimulateOptions& options, const Volume& ct, const Spine& spine) {
  const std::vector<Vertebra>& vertebrae = spine.vertebrae;
  if (vertebrae.empty()) throw std::runtime_error(Cli::tr("The mask holds no vertebra.").toStdString());
  auto centre = vertebrae.begin() +
                (options.random ? Random(options.spec.seed, 4).below(static_cast<int>(vertebrae.size()))
                                : std::ssize(vertebrae) / 2);
  if (!options.level.empty())
    centre = std::ranges::find(vertebrae, levelOfName(options.level), &Vertebra::level);
  if (centre == vertebrae.end()) {
    throw std::runtime_error(
        Cli::tr("The spine has no vertebra %1.").arg(QString::fromStdString(options.level)).toStdString());
  }
  if (!ct.grid().contains(centre->pose.centroid)) {
    throw std::runtime_error(Cli::tr("The mask lies outside the scan.").toStdString());
  }
  Frame cube{.origin = centre->pose.canalCentre};
  for (int axis = 0; axis < 3; ++axis) cube.axes *= rotationAbout(Vec3::Unit(axis), options.turn[axis]);
  return cube;
}

/// Nothing is to be found where the device saw nothing. A body that the field or the CT cuts is left out,
/// since its stump could not be told from a whole one in a label image.
LabelImage labelsInField(Spine spine, const Grid& grid) {
  std::erase_if(spine.vertebrae, [](const Vertebra& vertebra) {
    return vertebra.flags.contains(VertebraFlag::Doubtful) || !bodyIsSeen(vertebra.pose, isInField);
  });
  LabelImage labels = mergeMasks(spine, grid);
  forEachVoxel(grid, [&](int i, int j, int k) {
    if (labels(i, j, k) != 0 && !isInField(grid.toWorld(Vec3(i, j, k)))) labels(i, j, k) = 0;
  });
  return labels;
}

void simulate(const SimulateOptions& options, const Work& work) {
  const ExportOptions json{.formats = {ExportFormat::Json}, .ifExists = options.ifExists};
  const std::filesystem::path labelFile = options.folder / "vertebrae.nii.gz";
  checkExportFolder(options.folder, json);
  StagedFiles(options.ifExists).add(labelFile);

  const auto [ct, spine] = patientOf(options, work);
  ConeBeamSpec spec =
      options.random ? randomConeBeamSpec({}, options.spec.voxels, options.spec.seed) : options.spec;
  spec.cube = cubeOf(options, ct, spine);
  ConeBeamScan made = simulateConeBeam(ct, spine, spec, work);

  const Scan scan{.volume = std::move(made.volume), .info = {.synthetic = true}};
  writeDicomSeries(scan.volume, options.folder / "dicom",
                   {.patientName = "Simulation^Synthetic", .description = "Simulated cone-beam CT"},
                   options.ifExists, work);
  // The scan is on disk, so the rest is not cancelled: without its truth it would be of no use.
  writeNifti(labelsInField(made.spine, scan.volume.grid()), labelFile, options.ifExists);
  exportResults({.scan = scan, .spine = made.spine, .screws = made.implants.screws}, options.folder, json);
  print(Cli::tr("Written to %1. Vertebrae: %2. Screws: %3.")
            .arg(toQString(options.folder), QString::number(made.spine.vertebrae.size()),
                 QString::number(made.implants.screws.size())));
}

void addDeviceOptions(CLI::App& app, ConeBeamSpec& spec, CLI::Option* random) {
  const auto number = [&](const char* name, auto& value, const QString& help, double least, double most) {
    app.add_option(name, value, help.toStdString())
        ->capture_default_str()
        ->check(CLI::Range(least, most))
        ->excludes(random);
  };
  const auto flag = [&](const char* name, const std::function<void()>& set, const QString& help) {
    app.add_flag_callback(name, set, help.toStdString())->excludes(random);
  };
  number("--screws", spec.implants.levels, Cli::tr("How many levels get pedicle screws"), 0, 12);
  number("--misplaced", spec.implants.misplaced, Cli::tr("The share of screws that is aimed badly"), 0, 1);
  flag("--no-rods", [&spec] { spec.implants.rods = false; }, Cli::tr("Leave the screws unconnected"));
  flag("--cage", [&spec] { spec.implants.cage = true; }, Cli::tr("Put a cage into the middle disc"));
  flag(
      "--plate", [&spec] { spec.implants.plate = true; }, Cli::tr("Put a plate in front of the middle disc"));
  flag("--steel", [&spec] { spec.implants.alloy = Alloy::Steel; }, Cli::tr("Steel instead of titanium"));
  number("--photons", spec.exposure.photons, Cli::tr("Photons detected per square millimetre"), 1e3, 1e12);
  number("--scatter", spec.exposure.scatter, Cli::tr("Scatter over primary signal"), 0, 2);
  number("--gain", spec.reconstruction.gain, Cli::tr("Grey values per Hounsfield unit"), 0.1, 4);
  number("--offset", spec.reconstruction.offset, Cli::tr("The grey value of water"), -8000, 8000);
}

const Command kSimulate("simulate", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<SimulateOptions>();
  app.description(
      Cli::tr("Scan a CT with a simulated C-arm, and write the scan with its ground truth").toStdString());
  CLI::Option* scan = app.add_option(
      "SCAN", options->scan, Cli::tr("A CT in Hounsfield units; without it, the phantom").toStdString());
  scan->needs(app.add_option("--labels", options->labels, Cli::tr("Its mask, in VerSe numbers").toStdString())
                  ->type_name("FILE")
                  ->needs(scan));
  app.add_option("-o,--output", options->folder, Cli::tr("The folder for the results").toStdString())
      ->required()
      ->type_name("DIR");
  addReplaceFlag(app, options->ifExists);
  app.add_option("--voxels", options->spec.voxels,
                 Cli::tr("Voxels along each edge of the 160 mm cube").toStdString())
      ->capture_default_str()
      ->check(CLI::Range(kFewestConeBeamVoxels, kMostConeBeamVoxels));
  app.add_option("--at", options->level,
                 Cli::tr("The level in the middle of the cube, such as L3").toStdString())
      ->type_name("LEVEL");
  app.add_option("--turn", options->turn,
                 Cli::tr("Degrees by which the cube is turned about x, y and z").toStdString())
      ->check(CLI::Range(-360.0, 360.0));
  app.add_option("--seed", options->spec.seed, Cli::tr("The same seed gives the same scan").toStdString())
      ->capture_default_str();
  addDeviceOptions(
      app, options->spec,
      app.add_flag("--random", options->random,
                   Cli::tr("Draw phantom, level, implants and device from the seed").toStdString()));
  return [options](const Work& work) { simulate(*options, work); };
});

}  // namespace
}  // namespace endplate
