#pragma once

#include <QProcess>

#include "core/io/dicom_writer.h"
#include "core/simulation/phantom/phantom.h"
#include "tests/core/io/support/checks.h"

namespace endplate::test {

/// The shipped program, with a data folder of its own.
class Program : public QProcess {
 public:
  Program(const std::vector<std::string>& arguments, const fs::path& dataFolder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", dataFolder.c_str());
    environment.insert("LC_ALL", "C");
    environment.remove("LANGUAGE");
    setProcessEnvironment(environment);
    QStringList list;
    for (const std::string& argument : arguments) list << QString::fromStdString(argument);
    start(ENDPLATE_BIN_DIR "/endplate-cli", list);
  }

  /// -1 if it crashed or hangs.
  int finish() { return waitForFinished(120'000) && exitStatus() == NormalExit ? exitCode() : -1; }
};

/// From L1 down, as DICOM.
inline Phantom writePhantom(const fs::path& folder, Level last = Level::L3) {
  Phantom phantom = makePhantom({.first = Level::L1, .last = last});
  writeDicomSeries(renderCt(phantom, gridAround(phantom, 1.5)), folder, {.patientName = "Secret^Sam"});
  return phantom;
}

}  // namespace endplate::test
