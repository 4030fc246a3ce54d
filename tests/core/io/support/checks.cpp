#include "tests/core/io/support/checks.h"

#include <QProcess>
#include <csignal>
#include <fstream>

#include <sys/resource.h>

#include "core/io/files/input_file.h"

namespace endplate::test {
namespace {

void limitFileSize(std::optional<rlim_t> bytes) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = bytes.value_or(limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

}  // namespace

std::string readFile(const fs::path& file) { return InputFile(file).head(SIZE_MAX); }

fs::path writeFile(const fs::path& file, std::string_view bytes) {
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::vector<std::string> namesIn(const fs::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    names.push_back(entry.path().lexically_relative(folder).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

std::string runTool(const std::string& program, const std::vector<std::string>& arguments) {
  QStringList list;
  for (const std::string& argument : arguments) list << QString::fromStdString(argument);
  QProcess process;
  process.setProcessChannelMode(QProcess::MergedChannels);
  process.start(QString::fromStdString(program), list);
  const bool finished = process.waitForFinished();
  std::string output = process.readAll().toStdString();
  if (!finished || process.exitCode() != 0) throw std::runtime_error(program + ": " + output);
  return output;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos)
    throw std::logic_error("Nothing to replace: " + std::string(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

double markerAt(const Vec3& offset) {
  constexpr double kSigma = 2.5;
  return std::exp(-offset.squaredNorm() / (2 * kSigma * kSigma));
}

Vec3 markerIn(const Volume& volume) {
  return std::visit(
      [](const auto& image) {
        double darkest = INFINITY;
        for (const auto value : image.voxels()) {
          if (hasData(value)) darkest = std::min<double>(darkest, value);
        }
        Eigen::Vector4d sum = Eigen::Vector4d::Zero();
        forEachVoxel(image.grid(), [&](int i, int j, int k) {
          if (hasData(image(i, j, k))) sum += (image(i, j, k) - darkest) * Eigen::Vector4d(i, j, k, 1);
        });
        return image.grid().toWorld(sum.hnormalized());
      },
      volume.image);
}

Problem problemOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const IoError& error) {
    return error.problem;
  }
  throw std::logic_error("It was not refused");
}

Problem problemOfLoading(const fs::path& path) {
  return problemOf([&] { loadScan(path); });
}

const ScanFinding* findingOf(const Scan& scan, ScanFinding::Code code) {
  const auto found = std::ranges::find(scan.findings, code, &ScanFinding::code);
  return found == scan.findings.end() ? nullptr : &*found;
}

std::shared_ptr<const Mask> lopsidedMask(const Pose& pose) {
  auto mask =
      std::make_shared<Mask>(Grid::centredOn(pose.centroid, {44, 40, 28}, Vec3::Constant(0.5), pose.axes));
  const Vec3 lump = pose.centroid + pose.axes * Vec3(6, 2, 0);
  forEachVoxel(mask->grid(), [&](int i, int j, int k) {
    const Vec3 point = mask->grid().toWorld(Vec3(i, j, k));
    const double depth = std::max(5 - (point - pose.centroid).norm(), 3 - (point - lump).norm());
    (*mask)(i, j, k) = static_cast<std::int8_t>(std::clamp(std::rint(100 * depth), -127.0, 127.0));
  });
  return mask;
}

Spine twoVertebrae(const Vec3& centre, LevelSource source) {
  Spine spine;
  for (const int n : {0, 1}) {
    Pose pose{.centroid = centre + Vec3(-1.25 + n, 0.5, 6 - (12 * n)),
              .axes = rotationAbout(Vec3(1, 2, 3), 10 + (15 * n)),
              .bodySize = {10, 9, 8}};
    pose.canalCentre = pose.centroid + 7 * pose.posterior();
    spine.vertebrae.push_back({.id = n + 1,
                               .pose = pose,
                               .level = n == 0 ? Level::L2 : Level::L3,
                               .levelSource = source,
                               .confidence = 0.875,
                               .mask = lopsidedMask(pose)});
  }
  spine.vertebrae[1].flags = {VertebraFlag::CutOff, VertebraFlag::Metal};
  return spine;
}

Review fullReview() {
  Review review{.modelVersion = "model 7",
                .predicted = twoVertebrae(Vec3::Zero(), LevelSource::Guess),
                .thoracicCount = 13};
  review.predicted.findings = {{.code = SpineFinding::Code::AnatomyContradictsTags, .number = 171.5}};
  review.spine = review.predicted;
  Vertebra& moved = review.spine.vertebrae[0];
  moved.pose.centroid += Vec3(0.1, 1.0 / 3, -2);
  moved.mask = lopsidedMask(moved.pose);
  moved.level = Level::T13;
  moved.levelSource = LevelSource::Confirmed;
  review.spine.vertebrae.push_back({.id = 9});
  review.marks = {{1, {.reviewed = true, .ownCentroid = true, .ownLevel = true, .ownMask = true}},
                  {9, {.ownAxes = true, .needsPose = true, .needsMask = true}}};
  review.measurements = {{.points = {Vec3(0, 0, 0), Vec3(3, 4, 0)}},
                         {.points = {Vec3(1, 0, 0), Vec3(0, 0, 0), Vec3(0, 1, 0)}}};
  const auto time = std::chrono::sys_days(std::chrono::year(2026) / 3 / 1) + std::chrono::milliseconds(1234);
  review.edits = {{.kind = Edit::Kind::Move, .vertebra = 1, .time = time},
                  {.kind = Edit::Kind::Redo, .time = time}};
  return review;
}

FileSizeLimit::FileSizeLimit(std::size_t bytes) { limitFileSize(bytes); }
FileSizeLimit::~FileSizeLimit() { limitFileSize(std::nullopt); }

}  // namespace endplate::test
