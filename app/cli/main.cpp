#include <atomic>
#include <clocale>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/cli/command.h"
#include "app/installation/bundled_data.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace endplate {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;
constexpr int kInterrupted = 130;

std::atomic<bool> interrupted = false;  // NOLINT(*-avoid-non-const-global-variables)

/// The first signal asks the work to stop, so that it can take its files back; a second one kills.
void onSignal(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);
}

/// A signal handler may do no more than set a flag, so a thread passes it on.
std::jthread stopOnSignal(std::stop_source& source) {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails like a full disk.
#endif
  return std::jthread([&source](const std::stop_token& done) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleep;
    while (!interrupted && !done.stop_requested()) {
      sleep.wait_for(lock, done, std::chrono::milliseconds(20), [] { return false; });
    }
    source.request_stop();
  });
}

/// Each layer of a network frees what the next one needs. Given back, it would have to be faulted in again.
void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kMebibyte = 1024 * 1024;
  // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far
  mallopt(M_MMAP_THRESHOLD, 32 * kMebibyte);
  mallopt(M_TOP_PAD, 64 * kMebibyte);
  mallopt(M_TRIM_THRESHOLD, 256 * kMebibyte);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

int run(int argc, char** argv) {
  CLI::App program(
      Cli::tr("Finds the vertebrae in a CT or cone-beam CT scan. Research software, not a certified "
              "medical device.")
          .toStdString(),
      "endplate-cli");
  program.set_version_flag("--version", "endplate-cli " ENDPLATE_VERSION);
  program.require_subcommand(0, 1);
  Action action;
  Command::addAll(program, action);
  try {
    program.parse(argc, program.ensure_utf8(argv));
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (!action) {
    std::cerr << program.help();
    return kWrongUsage;
  }
  std::stop_source source;
  const std::jthread watcher = stopOnSignal(source);
  action({.stop = source.get_token()});
  return std::cout ? 0 : kFailed;
}

}  // namespace
}  // namespace endplate

int main(int argc, char** argv) {
  endplate::keepFreedMemory();
  endplate::useBundledData();
  // Qt warns on standard error about any locale that is not UTF-8, and then uses UTF-8 all the same.
  qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
  const QCoreApplication application(argc, argv);
  qInstallMessageHandler(nullptr);
  endplate::speakLanguageOf();
  std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): there is one thread so far
  try {
    const int status = endplate::run(argc, argv);
    // All files are closed by now, and LibTorch would take a tenth of a second to unregister its operators.
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
  } catch (const std::exception& error) {
    endplate::printNote(endplate::Cli::tr("Error: %1").arg(endplate::describe(error)));
    const auto* failure = dynamic_cast<const endplate::IoError*>(&error);
    if (failure != nullptr && failure->problem.code == endplate::Problem::Code::Exists) {
      endplate::printNote(endplate::Cli::tr("Choose another name, or add --replace."));
    }
    return endplate::interrupted ? endplate::kInterrupted : endplate::kFailed;
  }
}
