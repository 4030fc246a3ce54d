#include <condition_variable>
#include <deque>

#include "app/cli/analysis_run.h"
#include "app/cli/network_options.h"
#include "app/cli/training/model_options.h"
#include "core/execution/stopwatch.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

namespace fs = std::filesystem;

struct Options {
  ReceiverSettings receiver{.port = -1};
  TlsFiles tls;
  fs::path watched;
  Pacs pacs;
  fs::path pacsTrusted;
  OutputOptions output;
  ModelOptions model;
  bool secondOpinion = false;
};

/// Hands series from the receiver's threads to the one that analyses, so that receiving never waits.
class Queue {
 public:
  void push(const Series& series) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(series);
    changed_.notify_one();
  }

  std::optional<Series> pop(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return !waiting_.empty(); });
    if (stop.stop_requested()) return std::nullopt;
    Series series = std::move(waiting_.front());
    waiting_.pop_front();
    return series;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Series> waiting_;
};

bool isInside(const fs::path& path, const fs::path& folder) {
  const fs::path relative =
      fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
  return !relative.empty() && *relative.begin() != "..";
}

void complete(Options& options) {
  if (options.receiver.port < 0 && options.watched.empty())
    throw std::runtime_error(Cli::tr("Give --port, --watch or both.").toStdString());
  if (!options.watched.empty() && isInside(options.receiver.store, options.watched)) {
    throw std::runtime_error(
        Cli::tr("The store must lie outside the watched folder, or results would be taken for new scans.")
            .toStdString());
  }
  options.receiver.tls = ifAny(options.tls);
  options.receiver.patience.partial =
      std::max(options.receiver.patience.partial, options.receiver.patience.whole);
  if (options.pacs.host.empty()) return;
  options.pacs.ourTitle = options.receiver.title;
  if (!options.pacsTrusted.empty())
    options.pacs.tls = {
        .key = options.tls.key, .certificate = options.tls.certificate, .trusted = options.pacsTrusted};
  std::set<ExportFormat>& formats = options.output.options.formats;
  formats.insert({ExportFormat::DicomSeg, ExportFormat::PlaneStacks});
  if (formats.contains(ExportFormat::Report)) formats.insert(ExportFormat::DicomReport);
}

/// Prints no name, description or received path: the output is a log.
void handle(const Series& series, const Options& options, const FutureModel& model, const Work& work) {
  const Stopwatch stopwatch;
  const Scan scan = loadSeries(series, work);
  OutputOptions output = options.output;
  output.folder = options.receiver.store / "results" / scan.identity;
  // Whatever the formats, a scan without vertebrae or without DICOM source should still get its results.
  output.skipImpossible = true;
  if (fs::exists(output.folder) && !fs::is_empty(output.folder)) {
    print(Cli::tr("This scan has been analysed before: %1").arg(toQString(output.folder)));
  } else {
    print(Cli::tr("Analysing a scan of %1 images.").arg(series.size.z()));
    analyseAndWrite(scan, stopwatch.seconds(), model, {}, options.secondOpinion, output, work);
  }
  if (!options.pacs.host.empty() && scan.info.dicom && fs::exists(output.folder / "dicom")) {
    print(Cli::tr("Files stored by the PACS: %1").arg(send(options.pacs, {output.folder / "dicom"}, work)));
  }
}

void run(Options options, const Work& work) {
  complete(options);
  const FutureModel model = std::async(std::launch::deferred, [&] { return options.model.load(); });
  model.get();
  Queue queue;
  const ArrivalHandlers handlers{.onSeries = [&](const Series& series) { queue.push(series); },
                                 .onNotice = [](const Problem& problem) { printNote(describe(problem)); }};
  std::optional<Receiver> receiver;
  std::optional<FolderWatcher> watcher;
  if (options.receiver.port >= 0) {
    receiver.emplace(options.receiver, handlers);
    print(Cli::tr("Listening as %1 on %2, port %3.")
              .arg(QString::fromStdString(options.receiver.title),
                   QString::fromStdString(options.receiver.address), QString::number(receiver->port())));
  }
  if (!options.watched.empty()) {
    watcher.emplace(options.watched, handlers, options.receiver.patience);
    print(Cli::tr("Watching %1.").arg(toQString(options.watched)));
  }
  while (const std::optional<Series> series = queue.pop(work.stop)) {
    try {
      handle(*series, options, model, work);
    } catch (const IoError& error) {
      const bool isOurs = !error.problem.file.empty() && isInside(error.problem.file, options.receiver.store);
      printNote(Cli::tr("Error: %1").arg(isOurs ? describe(error.problem) : causeOf(error.problem)));
    } catch (const std::exception& error) {
      printNote(Cli::tr("Error: %1").arg(describe(error)));
    }
  }
}

const Command kListen("listen", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  ReceiverSettings& receiver = options->receiver;
  app.description(Cli::tr("Receive scans over DICOM or from a folder, and analyse each").toStdString());
  app.add_option("--port", receiver.port, Cli::tr("Receive on this port").toStdString())
      ->check(CLI::Range(0, UINT16_MAX))
      ->option_text("P");
  app.add_option("--ae-title", receiver.title, Cli::tr("The AE title that senders call").toStdString())
      ->capture_default_str();
  app.add_option("--allow", receiver.allowedTitles, Cli::tr("The AE titles that may send").toStdString())
      ->option_text("TITLE ...");
  app.add_option("--store", receiver.store,
                 Cli::tr("The folder for received images and results").toStdString())
      ->required();
  app.add_option("--bind", receiver.address,
                 Cli::tr("The address to listen on; 0.0.0.0 is every network").toStdString())
      ->capture_default_str();
  app.add_option("--watch", options->watched,
                 Cli::tr("Take the scans that appear in this folder").toStdString());
  app.add_option_function<double>(
         "--settle",
         [&receiver](double seconds) {
           receiver.patience.whole = std::chrono::milliseconds(std::lround(1000 * seconds));
         },
         Cli::tr("Seconds of silence after which a series is complete; 3 by default").toStdString())
      ->check(CLI::Range(0.1, 3600.0))
      ->option_text("SECONDS");
  app.add_option("--max-connections", receiver.maxConnections, Cli::tr("More are refused").toStdString())
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  app.add_option("--max-image-bytes", receiver.maxImageBytes,
                 Cli::tr("Larger images are refused").toStdString())
      ->capture_default_str();
  app.add_option("--min-free-bytes", receiver.minFreeBytes,
                 Cli::tr("Images are refused while less is free on the disk").toStdString())
      ->capture_default_str();
  addTlsOptions(app, options->tls);
  CLI::Option* pacs = addPacsOption(app, "--send-to", options->pacs,
                                    Cli::tr("Send the DICOM results, unreviewed, to this PACS"));
  app.add_option("--send-trusted", options->pacsTrusted,
                 Cli::tr("Send with TLS, trusting these certificates").toStdString())
      ->check(CLI::ExistingFile)
      ->needs(pacs)
      ->option_text("FILE");
  options->output.addFormatsTo(app);
  options->model.addTo(app);
  addSecondOpinionFlag(app, options->secondOpinion);
  return [options](const Work& work) { run(*options, work); };
});

}  // namespace
}  // namespace endplate
