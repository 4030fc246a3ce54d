#include "ui/report/report.h"

#include <QBuffer>
#include <QDateTime>

#include "core/io/files/staged_files.h"
#include "core/spine/review_edits.h"
#include "render/scenes/screw_shapes.h"
#include "render/scenes/slice_scene.h"
#include "ui/drawing/annotator.h"
#include "ui/report/pages.h"
#include "ui/text/wording.h"
#include "ui/viewmodels/navigator.h"
#include "ui/viewmodels/screw_text.h"
#include "ui/viewmodels/stops.h"
#include "ui/viewmodels/vertebra_text.h"

namespace endplate {
namespace {

constexpr QColor kCaution(0xa8, 0x54, 0x00);

class Report {
  Q_DECLARE_TR_FUNCTIONS(Report)

 public:
  Report(const Scan& scan, const Review& review, const ReportOptions& options, QIODevice& out)
      : scan_(scan),
        review_(review),
        anonymous_(options.anonymous),
        pages_(out, tr("Spine report"), whose(), tr("For research only. Not a certified medical device.")) {
    navigator_.showScan(scan.volume.grid(), boneWindowOf(scan.volume));
  }

  void write(const Work& work) {
    const std::vector<Stop> stops = stopsOf(review_);
    writeHead();
    writeTables(stops);
    for (double done = 0; const Stop& stop : stops) {
      work.report(done++ / static_cast<double>(stops.size()));
      writeStop(stop);
    }
  }

 private:
  [[nodiscard]] QString whose() const {
    const ScanInfo& info = scan_.info;
    const auto oneLine = [](const std::string& text) {
      return QString::fromStdString(text).simplified().left(120);
    };
    QStringList parts{info.synthetic ? tr("SYNTHETIC, NOT A PATIENT") : QString()};
    if (anonymous_) {
      parts.append(tr("The patient's identity is left out"));
    } else {
      parts.append({info.patientName.empty() ? tr("No patient name") : oneLine(info.patientName),
                    info.patientId.empty() ? QString() : tr("ID %1").arg(oneLine(info.patientId)),
                    oneLine(info.time), oneLine(info.description)});
    }
    parts.removeAll(QString());
    return parts.join("  ·  ");
  }

  void writeHead() {
    pages_.text(tr("Spine report"), 26, QFont::Bold);
    pages_.text(whose(), 14, QFont::DemiBold);
    QString made = tr("Made by Endplate %1.").arg(QCoreApplication::applicationVersion());
    // The day of the report is that of the operation.
    if (!anonymous_)
      made += ' ' + tr("Written on %1.").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm"));
    if (!review_.modelVersion.empty())
      made += ' ' + tr("Model %1.").arg(QString::fromStdString(review_.modelVersion));
    pages_.text(made, 11);
    pages_.text(
        tr("A level or a grade with a question mark is the program's guess, which nobody has confirmed."),
        11);
    pages_.skip(6);
    for (const std::string& warning : warningsOf(scan_, review_.spine)) {
      pages_.text(QString::fromStdString(warning), 12, QFont::Normal, kCaution);
    }
  }

  void heading(const QString& text) {
    pages_.skip(14);
    pages_.keep(80);
    pages_.text(text, 16, QFont::DemiBold);
  }

  [[nodiscard]] std::array<QString, 4> cellsOf(const Stop& stop) const {
    if (stop.kind == Stop::Kind::Screw) {
      const ReviewedScrew& entry = *review_.findScrew(stop.id);
      const QString size = ScrewText::size(entry.screw);
      return {ScrewText::name(review_, entry.screw), entry.own ? tr("%1, set by hand").arg(size) : size,
              ScrewText::breach(entry), ScrewText::verdict(entry)};
    }
    const Vertebra& vertebra = *review_.find(stop.id);
    const VertebraMarks marks = review_.marksOf(stop.id);
    return {VertebraText::name(vertebra), VertebraText::origin(vertebra, marks),
            VertebraText::warnings(vertebra), marks.reviewed ? tr("Reviewed") : tr("Not reviewed")};
  }

  void writeTables(const std::vector<Stop>& stops) {
    const auto rows = [&](Stop::Kind kind) {
      for (const Stop& stop : stops) {
        if (stop.kind == kind) pages_.row(cellsOf(stop));
      }
    };
    heading(tr("Screws"));
    if (review_.screws.empty()) {
      pages_.text(tr("No screw was found or added."));
    } else {
      pages_.row({tr("Screw"), tr("Size"), tr("Breach"), tr("Grade")}, QFont::DemiBold);
      rows(Stop::Kind::Screw);
      pages_.skip(4);
      pages_.text(
          tr("Gertzbein-Robbins grades: A no breach, B under 2 mm, C under 4 mm, D under 6 mm, E more."), 10);
    }
    heading(tr("Vertebrae"));
    pages_.row({tr("Level"), tr("Origin"), tr("Flags"), tr("Review")}, QFont::DemiBold);
    rows(Stop::Kind::Vertebra);
    if (review_.measurements.empty()) return;
    heading(tr("Measurements"));
    for (const Measurement& measurement : review_.measurements) {
      const Vertebra* nearest = nearestVertebra(review_.spine, measurement.points[1]);
      pages_.row(
          {nearest == nullptr ? QString() : VertebraText::name(*nearest), VertebraText::value(measurement)});
    }
  }

  void writeStop(const Stop& stop) {
    int vertebraId = stop.id;
    if (stop.kind == Stop::Kind::Screw) {
      const Screw& screw = review_.findScrew(stop.id)->screw;
      vertebraId = screw.vertebraId;
      navigator_.snapToScrew(poseOf(review_, screw));
    } else {
      navigator_.snapTo(review_.find(stop.id)->pose);
    }
    std::vector<Shape> shapes = shapesOf(review_.spine, vertebraId);
    std::erase_if(shapes, [](const Shape& shape) { return !shape.selected; });
    std::ranges::move(screwShapes_.of(review_.screws, {}), std::back_inserter(shapes));

    const auto [name, first, second, third] = cellsOf(stop);
    QStringList facts{first, second, third};
    facts.removeAll(QString());
    pages_.skip(12);
    pages_.keep(pages_.pictureSide() + 44);
    pages_.text(name, 16, QFont::DemiBold);
    pages_.text(facts.join("  ·  "), 11);
    pages_.pictures(
        {imageOf(Plane::Axial, shapes), imageOf(Plane::Sagittal, shapes), imageOf(Plane::Coronal, shapes)});
  }

  [[nodiscard]] QImage imageOf(Plane plane, const std::vector<Shape>& shapes) const {
    constexpr int kSide = 480;
    const SliceState state{
        .frame = navigator_.frame(plane, kSide, kSide), .window = navigator_.window(), .shapes = shapes};
    Picture picture;
    drawSlice(scan_.volume, state, picture);
    QImage image(kSide, kSide, QImage::Format_RGB32);
    Annotator painter(&image, state.frame);
    painter.picture(picture);
    painter.title(ScrewText::planeTitle(plane, navigator_.onScrew()), colourOf(plane));
    painter.edgeLetters(bodyAxesOf(review_));
    painter.scaleBar();
    painter.end();
    return image;
  }

  const Scan& scan_;
  const Review& review_;
  bool anonymous_;
  Pages pages_;
  Navigator navigator_;
  ScrewShapes screwShapes_;
};

}  // namespace

QByteArray makeReport(const Scan& scan, const Review& review, const ReportOptions& options,
                      const Work& work) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  Report(scan, review, options, buffer).write(work);
  return buffer.data();
}

void writeReport(const Scan& scan, const Review& review, const ReportOptions& options,
                 const std::filesystem::path& file, IfExists ifExists, const Work& work) {
  StagedFiles files(ifExists);
  const StagedFile staged = files.add(file);
  writeText(staged, makeReport(scan, review, options, work).toStdString());
  files.commit();
}

}  // namespace endplate
