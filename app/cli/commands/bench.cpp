#include <QProcess>
#include <QTemporaryDir>
#include <format>
#include <iostream>

#include "app/cli/training/model_options.h"
#include "core/execution/stopwatch.h"
#include "core/io/dicom_writer.h"
#include "core/io/scan.h"
#include "core/simulation/phantom/phantom.h"
#include "inference/model/torch_module.h"
#include "render/mesh/mesh_of_mask.h"
#include "ui/text/wording.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace endplate {
namespace {

struct BenchOptions {
  std::filesystem::path scan;
  ModelOptions model;
  int repeats = 3;
};

/// Runs a program that lies beside this one. Empty if it fails.
std::optional<QByteArray> outputOf(const QString& program, const QStringList& arguments) {
  QProcess process;
  process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
  if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
    return std::nullopt;
  return process.readAllStandardOutput();
}

void printRow(std::string_view work, double seconds, std::string_view baseline, double baselineSeconds) {
  std::cout << std::format("| {} | {:.3f} | {} | {:.3f} | {:.1f} |\n", work, seconds, baseline,
                           baselineSeconds, baselineSeconds / seconds)
            << std::flush;
}

std::filesystem::path writeUsualCase(const std::filesystem::path& folder) {
  const Phantom phantom = makePhantom({.first = Level::T7, .last = Level::L1});
  const Grid cube = Grid::centredOn(phantom.vertebrae[3].pose.canalCentre, Index3::Constant(512),
                                    Vec3::Constant(0.313), Mat3::Identity());
  writeDicomSeries(renderCt(phantom, cube), folder, {.patientName = "Phantom", .description = "Benchmark"});
  return folder;
}

void bench(const BenchOptions& options, const Work& work) {
  const auto fastest = [&](const std::function<void()>& run) {
    double best = std::numeric_limits<double>::infinity();
    for (int n = 0; n < options.repeats; ++n) {
      work.throwIfStopped();
      const Stopwatch watch;
      run();
      best = std::min(best, watch.seconds());
    }
    return best;
  };
  const QTemporaryDir scratch;
  const std::filesystem::path path =
      options.scan.empty() ? writeUsualCase(toPath(scratch.filePath("dicom"))) : options.scan;

  // First, while this process is small: a child starts with its parent's peak memory.
  QStringList arguments{"analyse", toQString(path), "-o", scratch.filePath("results"), "--replace"};
  if (!options.model.folder.empty()) arguments << "--model" << toQString(options.model.folder);
  if (const auto method = options.model.method) arguments << "--method" << QString::fromUtf8(nameOf(*method));
  if (options.model.device == Device::Cpu) arguments << "--device" << "cpu";
  const double whole = fastest([&] {
    if (!outputOf("endplate-cli", arguments))
      throw std::runtime_error(Cli::tr("The analyse command failed on this scan.").toStdString());
  });
#ifdef __linux__
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  std::cout << std::format("Peak memory of analyse: {} MiB\n", usage.ru_maxrss / 1024);
#endif

  Scan scan;
  const double load = fastest([&] { scan = loadScan(path); });
  const auto model = options.model.load();
  Spine found;
  Spine spine;
  const double planes = fastest([&] { found = findVertebrae(scan.volume, *model); });
  const double masks =
      fastest([&] { mergeMasks(spine = segmentVertebrae(scan.volume, found, *model), scan.volume.grid()); });
  if (spine.vertebrae.empty())
    throw std::runtime_error(Cli::tr("The scan shows no vertebra to time.").toStdString());
  const double correction = fastest([&] {
    Vertebra moved = spine.vertebrae[spine.vertebrae.size() / 2];
    moved.pose.centroid += Vec3::Constant(1);
    if (const auto mask = segmentVertebra(scan.volume, moved, *model, Keep::Centroid).mask) meshOf(*mask);
  });

  const auto count = spine.vertebrae.size();
  std::cout << std::format("{} vertebrae, networks on the {}\n\n", count, runsOnGpu(*model) ? "GPU" : "CPU")
            << "| Work | Seconds | Baseline | Seconds | Times faster |\n|---|--:|---|--:|--:|\n";
  // The baseline reads DICOM folders only, and is not installed with the packages.
  if (const auto itk =
          outputOf("endplate-itk-baseline", {toQString(path), QString::number(options.repeats)})) {
    printRow("Load the series", load, "ITK's series reader", itk->trimmed().toDouble());
  } else {
    std::cout << std::format("| Load the scan | {:.3f} | | | |\n", load);
  }
  const double yolo = torchModule().timeBaseline(Baseline::YoloV3);
  printRow("Loaded volume to all planes", planes, "3D YOLOv3 on 160³", yolo);
  printRow("All masks, on the scan's grid", masks, std::format("3D U-Net on {} crops", count),
           static_cast<double>(count) * torchModule().timeBaseline(Baseline::UNetCrop));
  printRow("The whole analyse process", whole, "nnU-Net on 128³",
           torchModule().timeBaseline(Baseline::NnUNetPatch));
  printRow("The whole analyse process", whole, "3D YOLOv3 on 160³", yolo);
  printRow("Corrected centroid to its mesh", correction, "The whole analyse process", whole);
}

const Command kBench("bench", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<BenchOptions>();
  app.description(Cli::tr("Time each stage beside its baseline").toStdString());
  app.add_option("SCAN", options->scan,
                 Cli::tr("Instead of a phantom series of 512 x 512 x 512 voxels").toStdString());
  app.add_option("--repeats", options->repeats, Cli::tr("The fastest of this many runs counts").toStdString())
      ->check(CLI::PositiveNumber);
  options->model.addTo(app);
  return [options](const Work& work) { bench(*options, work); };
});

}  // namespace
}  // namespace endplate
