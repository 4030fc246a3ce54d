#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>

#include "tests/app/cli/program.h"

// Every connection here is on loopback, to a server that the test itself started.

namespace endplate::test {
namespace {

constexpr int kPatience = 120'000;

QString orthancProgram() {
  return QStandardPaths::findExecutable("Orthanc", {"/usr/sbin", "/usr/local/sbin", "/usr/bin"});
}

/// A real PACS in a scratch folder, which takes images from Endplate on this machine alone.
class Orthanc {
 public:
  Orthanc() {
    {
      std::array<QTcpServer, 2> free;
      for (QTcpServer& server : free) server.listen(QHostAddress::LocalHost);
      dicomPort_ = free[0].serverPort();
      httpPort_ = free[1].serverPort();
    }
    const QJsonObject settings = {
        {"DicomAet", "PACS"},
        {"DicomPort", dicomPort_},
        {"HttpPort", httpPort_},
        {"StorageDirectory", folder_.path().c_str()},
        {"IndexDirectory", folder_.path().c_str()},
        {"SyncStorageArea", false},
        {"RemoteAccessAllowed", false},
        {"DicomAlwaysAllowEcho", false},
        {"DicomAlwaysAllowStore", false},
        {"DicomCheckModalityHost", true},
        {"DicomModalities", QJsonObject{{"endplate", QJsonArray{"ENDPLATE", "127.0.0.1", dicomPort_}}}}};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TCP_NODELAY", "1");
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.start(
        orthancProgram(),
        {writeFile(folder_ / "settings.json", QJsonDocument(settings).toJson().toStdString()).c_str()});
    network_.setProxy(QNetworkProxy::NoProxy);
  }
  Orthanc(const Orthanc&) = delete;
  Orthanc& operator=(const Orthanc&) = delete;
  ~Orthanc() {
    process_.kill();
    process_.waitForFinished();
  }

  bool hasStarted() { return (log_ += process_.readAll()).contains("Orthanc has started"); }
  [[nodiscard]] std::string address() const { return "PACS@127.0.0.1:" + std::to_string(dicomPort_); }

  QJsonValue ask(const QByteArray& verb, const QString& path, const QByteArray& body = {}) {
    QNetworkRequest request(QString("http://127.0.0.1:%1%2").arg(httpPort_).arg(path));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const std::unique_ptr<QNetworkReply> reply(network_.sendCustomRequest(request, verb, body));
    return QTest::qWaitFor([&] { return reply->isFinished(); }, kPatience)
               ? QJsonValue::fromJson(reply->readAll())
               : QJsonValue();
  }

 private:
  Folder folder_;
  QProcess process_;
  QByteArray log_;
  QNetworkAccessManager network_;
  int dicomPort_ = 0;
  int httpPort_ = 0;
};

/// `endplate-cli listen`, and all that it has printed.
struct Listener {
  Listener(std::vector<std::string> arguments, const Folder& folder)
      : program(
            [&] {
              arguments.insert(arguments.begin(), {"listen", "--store", folder / "store", "--settle", "0.5",
                                                   "--min-free-bytes", "0"});
              return arguments;
            }(),
            folder / "data") {}

  /// Gives up when the program fails or ends.
  bool waitFor(const char* text, int times = 1) {
    const auto seen = [&] {
      return (log += program.readAllStandardOutput() + program.readAllStandardError()).count(text) >= times;
    };
    return QTest::qWaitFor(
               [&] {
                 return seen() || log.count("Error") > expectedErrors ||
                        program.state() == QProcess::NotRunning;
               },
               kPatience) &&
           seen();
  }

  Program program;
  QByteArray log;
  int expectedErrors = 0;
};

}  // namespace

class ListenTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aScanInTheWatchedFolderIsAnalysed() {
    const Folder folder;
    fs::create_directory(folder / "in");
    Listener listener({"--watch", folder / "in"}, folder);
    QVERIFY2(listener.waitFor("Watching"), listener.log.data());
    listener.expectedErrors = 1;
    writeFile(folder / "in/Secret Sam.nii", "not a scan");
    writePhantom(folder / "in/Secret Sam");
    QVERIFY2(listener.waitFor("Files written"), listener.log.data());
    QVERIFY(fs::exists(folder / "store/results" / loadScan(folder / "in/Secret Sam").identity /
                       "vertebrae.json"));
    QVERIFY(listener.waitFor("Error"));
    QVERIFY(!listener.log.contains("Secret"));
    listener.program.terminate();
    QCOMPARE(listener.program.finish(), 0);
  }

  void theStoreMayNotBeWatched() {
    const Folder folder;
    QCOMPARE(Listener({"--watch", folder.path()}, folder).program.finish(), 1);
  }

  void aPacsSendsAScanAndGetsTheResultsBack() {
    if (orthancProgram().isEmpty()) QSKIP("Orthanc is not installed");
    const Folder folder;
    Orthanc pacs;
    QTRY_VERIFY_WITH_TIMEOUT(pacs.hasStarted(), kPatience);
    Listener listener(
        {"--port", "0", "--ae-title", "ENDPLATE", "--allow", "PACS", "--report", "--send-to", pacs.address()},
        folder);
    writePhantom(folder / "phantom", Level::L1);
    QCOMPARE(Program({"send", "--echo", "--to", pacs.address()}, folder / "data").finish(), 0);
    QCOMPARE(Program({"send", folder / "phantom", "--to", pacs.address(), "--ae-title", "STRANGER"},
                     folder / "data")
                 .finish(),
             1);
    QCOMPARE(Program({"send", folder / "phantom", "--to", pacs.address()}, folder / "data").finish(), 0);
    const QByteArray scan = pacs.ask("GET", "/series").toJson();

    QVERIFY2(listener.waitFor("Listening"), listener.log.data());
    const int port = QRegularExpression(R"(port (\d+))").match(listener.log).captured(1).toInt();
    pacs.ask("PUT", "/modalities/endplate",
             QJsonDocument(QJsonArray{"ENDPLATE", "127.0.0.1", port}).toJson());
    for (const int round : {1, 2}) {
      QCOMPARE(pacs.ask("POST", "/modalities/endplate/store", scan)["FailedInstancesCount"], 0);
      QVERIFY2(listener.waitFor("Files stored by the PACS", round), listener.log.data());
      QCOMPARE(pacs.ask("GET", "/studies").toArray().size(), 1);
      const fs::path results = folder / "store/results" / loadScan(folder / "phantom").identity;
      const auto vertebrae = static_cast<int>(namesIn(results / "stl").size());
      std::map<QString, int> series;
      for (const QJsonValue entry : pacs.ask("GET", "/series?expand").toArray())
        ++series[entry["MainDicomTags"]["Modality"].toString()];
      QCOMPARE(series, (std::map<QString, int>{{"CT", 1 + (3 * vertebrae)}, {"DOC", 1}, {"SEG", 1}}));
    }
    QCOMPARE(listener.log.count("Analysing"), 1);
    QVERIFY(!listener.log.contains("Secret"));
    listener.program.terminate();
    QCOMPARE(listener.program.finish(), 0);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::ListenTest)
#include "listen_test.moc"
