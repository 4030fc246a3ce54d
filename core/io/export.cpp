#include "core/io/export.h"

#include "core/execution/stopwatch.h"
#include "core/io/dicom/slice_names.h"
#include "core/io/exports/writers.h"
#include "core/io/files/input_file.h"
#include "core/io/images/nifti.h"

namespace endplate {

namespace fs = std::filesystem;
using enum ExportFormat;

namespace {

/// Finds all file names first and writes afterwards, so that a clash stops the export before any work.
class Export {
 public:
  Export(const Results& results, fs::path folder, const ExportOptions& options)
      : results_(&results),
        folder_(std::move(folder)),
        names_(exportNames(results.spine)),
        stlFiles_(names_.size()),
        staged_(options.ifExists) {
    for (const ExportFormat format : options.formats) {
      if (format != Json) plan(format);
    }
    if (options.formats.contains(Json)) plan(Json);  // Last, since it tells how long the others took.
  }

  std::vector<fs::path> write(const Work& work) {
    const auto count = static_cast<double>(steps_.size());
    for (int n = 0; n < std::ssize(steps_); ++n) {
      work.report(n / count);
      steps_[n](work.part(n / count, (n + 1) / count));
    }
    work.report(1);
    return staged_.commit();
  }

 private:
  using Writer = std::function<void(const StagedFile&, const Work&)>;

  [[nodiscard]] const Scan& scan() const { return results_->scan; }
  [[nodiscard]] const Spine& spine() const { return results_->spine; }

  const LabelImage& labels() {
    if (!labels_) labels_ = mergeMasks(spine(), scan().volume.grid());
    return *labels_;
  }

  void add(const fs::path& name, Writer writer) {
    steps_.emplace_back([file = staged_.add(folder_ / name), writer = std::move(writer)](const Work& work) {
      writer(file, work);
    });
  }

  void addText(const fs::path& name, std::function<std::string()> text) {
    add(name, [text = std::move(text)](const StagedFile& file, const Work&) { writeText(file, text()); });
  }

  void addLabels(const fs::path& name) {
    add(name, [this](const StagedFile& file, const Work& work) {
      writeNifti(spine(), scan().volume.grid(), file, work);
    });
  }

  void addScan(const fs::path& name) {
    add(name, [this](const StagedFile& file, const Work& work) {
      writeNifti(scan().volume, scan().info.synthetic, file, work);
    });
  }

  /// An earlier export may have had other vertebrae, or other levels for them.
  void supersede(const fs::path& subfolder, std::string_view ending) {
    staged_.supersede(folder_ / subfolder, [ending](std::string_view name) {
      return name.ends_with(ending) && isExportName(name.substr(0, name.size() - ending.size()));
    });
  }

  /// Cut from the merged image, so that overlaps are settled in the same way.
  void writeMask(int n, const StagedFile& file, const Work& work) {
    const LabelImage& merged = labels();
    if (!oneMask_) oneMask_.emplace(merged.grid(), 0);
    LabelImage& mask = *oneMask_;
    const auto label = static_cast<std::uint8_t>(exportLabels(spine())[n]);
    const IndexBox box = overlap(merged.grid(), spine().vertebrae[n].mask->grid());
    forEachVoxel(box, [&](int i, int j, int k) { mask(i, j, k) = merged(i, j, k) == label ? 1 : 0; });
    writeNifti(mask, file, work);
    forEachVoxel(box, [&](int i, int j, int k) { mask(i, j, k) = 0; });
  }

  void planMasks() {
    supersede("masks", ".nii.gz");
    for (int n = 0; n < std::ssize(names_); ++n) {
      if (!spine().vertebrae[n].mask) continue;
      add(fs::path("masks") / (names_[n] + ".nii.gz"),
          [this, n](const StagedFile& file, const Work& work) { writeMask(n, file, work); });
    }
  }

  void addStl(const fs::path& name, std::span<const std::shared_ptr<const Mesh>> meshes) {
    add(name, [this, meshes](const StagedFile& file, const Work&) {
      writeStl(meshes, scan().info.synthetic, file);
    });
  }

  void planStls() {
    supersede("stl", ".stl");
    for (std::size_t n = 0; n < names_.size(); ++n) {
      if (!spine().vertebrae[n].mask) continue;
      const std::shared_ptr<const Mesh>& mesh = results_->meshes.at(n);
      if (!mesh || mesh->triangles.empty()) continue;
      stlFiles_[n] = "stl/" + names_[n] + ".stl";
      addStl(stlFiles_[n], {&mesh, 1});
    }
  }

  void planPlaneStacks() {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_ / "dicom", ignored)) {
      const std::string name = utf8Of(entry.path().filename());
      if (isExportName(name.substr(0, name.rfind('-')))) staged_.supersede(entry.path(), isSliceFileName);
    }
    std::vector<PlaneStack> stacks;
    for (std::size_t n = 0; n < names_.size(); ++n) {
      for (const StandardPlane& plane : standardPlanes()) {
        PlaneStack& stack =
            stacks.emplace_back(names_[n] + ' ' + std::string(plane.name),
                                planeStackGrid(spine().vertebrae[n].pose, plane, scan().volume.grid()));
        const fs::path folder = folder_ / "dicom" / (names_[n] + '-' + std::string(plane.name));
        for (int k = 0; k < stack.grid.size.z(); ++k)
          stack.files.push_back(staged_.add(folder / sliceFileName(k)));
      }
    }
    steps_.emplace_back(
        [this, stacks = std::move(stacks)](const Work& work) { writePlaneStacks(scan(), stacks, work); });
  }

  void plan(ExportFormat format) {
    switch (format) {
      case Nifti:
        addLabels("segmentation.nii.gz");
        break;
      case NiftiPerVertebra:
        planMasks();
        break;
      case ScanImage:
        addScan("scan.nii.gz");
        break;
      case Stl:
        planStls();
        break;
      case StlMerged:
        addStl("spine.stl", results_->meshes);
        break;
      case Json:
        addText("vertebrae.json",
                [this] { return vertebraeJson(*results_, stlFiles_, stopwatch_.seconds()); });
        break;
      case DicomSeg:
        add("dicom/segmentation.dcm",
            [this](const StagedFile& file, const Work& work) { writeDicomSeg(*results_, file, work); });
        break;
      case PlaneStacks:
        planPlaneStacks();
        break;
      case SlicerMarkups:
        addText("vertebrae.mrk.json", [this] { return slicerMarkups(spine()); });
        break;
      case VerseJson:
        addText("centroids.json", [this] { return verseJson(spine(), scan().volume.grid()); });
        break;
      case Csv:
        addText("vertebrae.csv", [this] { return csvTable(spine()); });
        staged_.supersede(folder_, [](std::string_view name) { return name == "screws.csv"; });
        if (!results_->screws.empty()) addText("screws.csv", [this] { return screwTable(*results_); });
        break;
      case Report:
        addText("report.pdf", [this] { return results_->reportPdf; });
        break;
      case DicomReport:
        add("dicom/report.dcm",
            [this](const StagedFile& file, const Work&) { writeDicomReport(*results_, file); });
        break;
      case TrainingCase:
        addScan("ct.nii.gz");
        addLabels("vertebrae.nii.gz");
        break;
    }
  }

  const Results* results_;
  fs::path folder_;
  std::vector<std::string> names_;
  std::vector<std::string> stlFiles_;
  StagedFiles staged_;
  std::vector<std::function<void(const Work&)>> steps_;
  std::optional<LabelImage> labels_;
  std::optional<LabelImage> oneMask_;
  Stopwatch stopwatch_;
};

}  // namespace

std::optional<Problem> whyNot(ExportFormat format, const Results& results) {
  const std::vector<Vertebra>& vertebrae = results.spine.vertebrae;
  if (format == DicomSeg && !results.scan.info.dicom) return Problem{.code = Problem::Code::NeedsDicomSource};
  if ((format == DicomSeg || format == TrainingCase || format == StlMerged) &&
      (vertebrae.empty() ||
       std::ranges::any_of(vertebrae, [](const Vertebra& vertebra) { return !vertebra.mask; }))) {
    return Problem{.code = Problem::Code::NeedsMasks};
  }
  if (format == TrainingCase &&
      std::ranges::count(vertebrae, LevelSource::Guess, &Vertebra::levelSource) > 0) {
    return Problem{.code = Problem::Code::NeedsLevels};
  }
  if ((format == Report || format == DicomReport) && results.reportPdf.empty())
    return Problem{.code = Problem::Code::NeedsReport};
  return std::nullopt;
}

void checkExportFolder(const fs::path& folder, const ExportOptions& options) {
  const Scan scan;
  const Spine spine;
  const Export unwritten({.scan = scan, .spine = spine}, folder, options);
}

std::vector<fs::path> exportResults(const Results& results, const fs::path& folder,
                                    const ExportOptions& options, const Work& work) {
  for (const ExportFormat format : options.formats) {
    if (const std::optional<Problem> problem = whyNot(format, results)) throw IoError(*problem);
  }
  return Export(results, folder, options).write(work);
}

}  // namespace endplate
