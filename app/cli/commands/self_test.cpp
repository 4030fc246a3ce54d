#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QSysInfo>
#include <QTemporaryDir>
#include <format>
#include <iostream>
#include <thread>

#include "app/cli/training/model_options.h"
#include "core/execution/stopwatch.h"
#include "core/io/codec_samples.h"
#include "core/io/dicom_writer.h"
#include "core/simulation/phantom/phantom.h"
#include "core/volume/sampling.h"
#include "inference/evaluation/scoring.h"
#include "ui/text/wording.h"

// The report is in English, because it is meant to be pasted into a bug report.
namespace endplate {
namespace {

struct Verdict {
  /// "note" is for what limits the program without making it wrong.
  std::string_view word;
  std::string detail;
};

Verdict verdictOf(bool passed, std::string detail) { return {passed ? "ok" : "FAILED", std::move(detail)}; }

QDir dataFolder(const char* name) {
  return {QCoreApplication::applicationDirPath() + "/../share/endplate/" + name};
}

Verdict checkModelFiles() {
  const QDir models = dataFolder("models");
  QFile sums(models.filePath("SHA256SUMS"));
  if (!sums.open(QFile::ReadOnly)) {
    if (dataFolder("runtime").exists()) return verdictOf(false, "SHA256SUMS is missing");
    return {"note", "only a package has checksums"};
  }
  int files = 0;
  for (; !sums.atEnd(); ++files) {
    const QByteArray line = sums.readLine().trimmed();
    const QByteArray name = line.mid(line.indexOf("  ") + 2);
    QFile file(models.filePath(QString::fromUtf8(name)));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QFile::ReadOnly) || !hash.addData(&file) || !line.startsWith(hash.result().toHex())) {
      return verdictOf(false, name.toStdString() + " is missing or changed");
    }
  }
  return verdictOf(files > 0, std::format("{} files match their checksums", files));
}

/// Loads what `write` puts into a temporary folder.
Scan loadWritten(const std::function<void(const std::filesystem::path&)>& write, const Work& work) {
  const QTemporaryDir folder;
  if (!folder.isValid())
    throw std::runtime_error("no temporary folder: " + folder.errorString().toStdString());
  write(toPath(folder.path()));
  return loadScan(toPath(folder.path()), {}, work);
}

Verdict checkCodec(const char* encoding, const Work& work) {
  const Grid grid{.size = {32, 32, 2}};
  const auto rampAt = [](int i, int j, int k) { return static_cast<float>(i + (40 * j) + (1500 * k)); };
  Image<float> ramp(grid);
  forEachVoxel(grid, [&](int i, int j, int k) { ramp(i, j, k) = rampAt(i, j, k); });
  const Volume volume{.image = std::move(ramp)};
  const Scan scan =
      loadWritten([&](const auto& folder) { writeCodecSample(volume, encoding, folder); }, work);
  bool exact = scan.volume.grid().size == grid.size;
  forEachVoxel(grid, [&](int i, int j, int k) {
    exact = exact && valueAt(scan.volume, grid.toWorld(Vec3(i, j, k))) == rampAt(i, j, k);
  });
  if (!exact) return verdictOf(false, "wrong pixels");
  const bool named = scan.info.patientName == kSamplePatient;
  return verdictOf(named, named ? "pixels and name" : "DCMTK's character tables are missing");
}

Verdict checkPhantom(const Model& model, const Work& work) {
  const Phantom phantom = makePhantom();
  const Grid grid = gridAround(phantom);
  const auto write = [&](const auto& folder) {
    writeDicomSeries(renderCt(phantom, grid), folder, {}, IfExists::Refuse, work);
  };
  const Volume volume = loadWritten(write, work).volume;
  const Stopwatch stopwatch;
  const Spine spine = segmentVertebrae(volume, findVertebrae(volume, model, work), model, work);
  const double seconds = stopwatch.seconds();

  const ScanScore score = scoreScan(spine, renderLabels(phantom, grid));
  double centre = 0;
  double planes = 0;
  double dice = score.found.empty() ? 0 : 1;
  for (const VertebraScore& vertebra : score.found) {
    centre = std::max(centre, vertebra.centreError);
    planes = std::max(planes, vertebra.planeAngles.maxCoeff());
    dice = std::min(dice, vertebra.dice);
  }
  return verdictOf(
      score.found.size() == phantom.vertebrae.size() && score.falseOnes.empty() && centre < 2 && planes < 5 &&
          dice > 0.88,
      std::format(
          "{} of {} vertebrae and {} false in {:.1f} s; at worst {:.1f} mm, {:.1f} degrees, Dice {:.3f}",
          score.found.size(), phantom.vertebrae.size(), score.falseOnes.size(), seconds, centre, planes,
          dice));
}

Verdict checkOpenGl() {
  QProcess check;
  check.start(QCoreApplication::applicationDirPath() + "/endplate-opengl-check", {});
  if (!check.waitForStarted()) return verdictOf(false, "endplate-opengl-check is missing");
  if (check.waitForFinished() && check.exitStatus() == QProcess::NormalExit && check.exitCode() == 0) {
    return verdictOf(true, "drew a vertebra");
  }
  return {"note", "no display or no OpenGL 3.2: only the 3D view needs them"};
}

void selfTest(const ModelOptions& options, const Work& work) {
  std::cout << std::format("Endplate {}, Qt {}, {}, {}, {} threads\n", ENDPLATE_VERSION, qVersion(),
                           QSysInfo::prettyProductName().toStdString(),
                           QSysInfo::currentCpuArchitecture().toStdString(),
                           std::thread::hardware_concurrency());
  int failures = 0;
  const auto check = [&](std::string_view name, const std::function<Verdict()>& run) {
    Verdict verdict;
    try {
      verdict = run();
    } catch (const std::exception& error) {
      work.throwIfStopped();
      verdict = verdictOf(false, describe(error).toStdString());
    }
    failures += verdict.word == "FAILED" ? 1 : 0;
    std::cout << std::format("{:<7}{:<16}{}\n", verdict.word, name, verdict.detail) << std::flush;
  };

  if (options.folder.empty()) check("model files", checkModelFiles);
  for (const char* codec : kSampleEncodings) {
    check(codec, [&] { return checkCodec(codec, work); });
  }
  std::shared_ptr<const Model> model;
  check("networks", [&] {
    model = options.load();
    return verdictOf(true, modelVersion(*model) + (runsOnGpu(*model) ? " on the GPU" : " on the CPU"));
  });
  if (model) check("phantom", [&] { return checkPhantom(*model, work); });
  check("OpenGL", checkOpenGl);
  if (failures > 0) throw std::runtime_error(Cli::tr("Checks that failed: %1").arg(failures).toStdString());
}

const Command kSelfTest("self-test", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<ModelOptions>();
  app.description(Cli::tr("Check this installation, and print the result for a bug report").toStdString());
  options->addTo(app);
  return [options](const Work& work) { selfTest(*options, work); };
});

}  // namespace
}  // namespace endplate
