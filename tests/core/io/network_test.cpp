#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include "tests/core/io/support/arrivals.h"
#include "tests/core/io/support/dicom_fixture.h"

// Every connection here is on loopback, to a receiver that the test itself started.

namespace endplate::test {
namespace {

using enum Problem::Code;
using Words = std::vector<std::string>;

constexpr const char* kLoopback = "127.0.0.1";

/// A receiver on a free port, with its store and what it reports.
struct Station {
  explicit Station(const std::function<void(ReceiverSettings&)>& change = {}) {
    ReceiverSettings settings{.port = 0,
                              .allowedTitles = {"OTHER", "CARM"},
                              .store = folder / "store",
                              .minFreeBytes = 0,
                              .patience = kTestPatience};
    if (change) change(settings);
    receiver.emplace(settings, arrivals.handlers());
  }

  [[nodiscard]] Pacs asPacs() const {
    return {.host = kLoopback, .port = receiver->port(), .title = "ENDPLATE", .ourTitle = "CARM"};
  }

  [[nodiscard]] int storedFiles() const {
    return static_cast<int>(std::ranges::count_if(namesIn(folder / "store"), [&](const std::string& name) {
      return fs::is_regular_file(folder / "store" / name);
    }));
  }

  Folder folder;
  Arrivals arrivals;
  std::optional<Receiver> receiver;
};

QStringList argumentsFor(int port, const Words& options, const Words& files) {
  QStringList arguments;
  for (const Words& part :
       {{"-aet", "CARM", "-aec", "ENDPLATE"}, options, {kLoopback, std::to_string(port)}, files}) {
    for (const std::string& word : part) arguments << QString::fromStdString(word);
  }
  return arguments;
}

/// Runs DCMTK's storescu or, without files, its echoscu, and tells whether all went well.
bool call(int port, const Words& options = {}, const Words& files = {}) {
  QProcess tool;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("TCP_NODELAY", "1");
  tool.setProcessEnvironment(environment);
  tool.start(files.empty() ? DCMTK_TOOLS "/echoscu" : DCMTK_TOOLS "/storescu",
             argumentsFor(port, options, files));
  return QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, 30'000) &&
         tool.error() == QProcess::UnknownError && tool.exitCode() == 0;
}

/// Passes one connection on to `port`, and pulls the plug after `bytes`.
class BadCable : public QTcpServer {
 public:
  BadCable(int port, qint64 bytes) : left_(bytes) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, port] {
      QTcpSocket* caller = nextPendingConnection();
      onward_.connectToHost(kLoopback, port);
      connect(&onward_, &QTcpSocket::readyRead, caller, [this, caller] { caller->write(onward_.readAll()); });
      connect(caller, &QTcpSocket::readyRead, this, [this, caller] {
        left_ -= onward_.write(caller->read(left_));
        if (left_ > 0) return;
        onward_.disconnectFromHost();
        caller->abort();
      });
    });
  }

 private:
  QTcpSocket onward_;
  qint64 left_;
};

TlsFiles newIdentity(const fs::path& stem) {
  TlsFiles files{.key = stem.string() + ".key", .certificate = stem.string() + ".pem"};
  runTool(DCMTK_TOOLS "/openssl",
          {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj",
           "/CN=" + stem.filename().string(), "-keyout", files.key, "-out", files.certificate});
  return files;
}

}  // namespace

class NetworkTest : public QObject {
  Q_OBJECT

  Folder scan_;
  DicomFixture fixture_;
  std::string identity_;

  [[nodiscard]] Words slices(int first = 0, int end = 28) const {
    Words files;
    for (int n = first; n < end; ++n) files.push_back(fixture_.file(scan_.path(), n));
    return files;
  }

 private Q_SLOTS:
  void initTestCase() {
    fixture_.write(scan_.path());
    identity_ = loadScan(scan_.path()).identity;
  }

  void aSeriesArrivesOnceAndWhole() {
    Station station;
    QVERIFY(call(station.receiver->port()));
    QVERIFY(call(station.receiver->port(), {"-xi"}, slices()));
    QCOMPARE(station.storedFiles(), 28);
    QTRY_COMPARE(station.arrivals.series().size(), 1U);
    QCOMPARE(loadSeries(station.arrivals.series()[0]).identity, identity_);
    for (const std::string& name : namesIn(station.folder.path())) {
      QVERIFY((fs::status(station.folder / name).permissions() & ~fs::perms::owner_all) == fs::perms::none);
    }
  }

  void compressedMultiFrameArrives() {
    Station station;
    fixture_.writeMultiFrame(station.folder / "plain", UID_XRay3DAngiographicImageStorage);
    runTool(DCMTK_TOOLS "/dcmcjpls", {station.folder / "plain", station.folder / "packed"});
    QVERIFY(call(station.receiver->port(), {"-R", "-xt"}, {station.folder / "packed"}));
    QTRY_COMPARE(station.arrivals.series().size(), 1U);
    QCOMPARE(loadSeries(station.arrivals.series()[0]).identity, identity_);
  }

  void missingSlicesAreWaitedFor() {
    Station station([](ReceiverSettings& settings) { settings.patience.partial = std::chrono::minutes(1); });
    Words first = slices();
    first.erase(first.begin() + 10, first.begin() + 13);
    QVERIFY(call(station.receiver->port(), {}, first));
    QTest::qWait(2 * kTestPatience.whole);
    QVERIFY(station.arrivals.series().empty());
    QVERIFY(call(station.receiver->port(), {}, slices(10, 13)));
    QTRY_COMPARE(station.arrivals.series().size(), 1U);
    QCOMPARE(loadSeries(station.arrivals.series()[0]).identity, identity_);
  }

  void aDroppedTransferWaitsForTheResend() {
    Station station;
    const BadCable cable(station.receiver->port(), 60'000);
    QVERIFY(!call(cable.serverPort(), {"-R"}, slices()));
    QTRY_VERIFY(station.arrivals.noticed(TransferBroken));
    QTest::qWait(2 * kTestPatience.whole);
    QVERIFY(station.arrivals.series().empty());
    QVERIFY(station.storedFiles() > 5 && station.storedFiles() < 28);

    QVERIFY(call(station.receiver->port(), {}, slices()));
    QTRY_COMPARE(station.arrivals.series().size(), 1U);
    QCOMPARE(station.storedFiles(), 28);
    QVERIFY(station.arrivals.series()[0].findings.empty());
  }

  void onlyListedTitlesMayCall() {
    Station station;
    QVERIFY(!call(station.receiver->port(), {"-aet", "STRANGER"}, slices(0, 1)));
    QVERIFY(!call(station.receiver->port(), {"-aec", "SOMEONE"}));
    QVERIFY(station.arrivals.noticed(CallerRefused) && station.arrivals.noticed(WrongTitleCalled));
    QCOMPARE(station.storedFiles(), 0);
    Pacs pacs = station.asPacs();
    pacs.ourTitle = "STRANGER";
    COMPARE_CODE(problemOf([&] { echo(pacs); }), PeerRejected);
  }

  void itListensOnLoopbackAloneUntilToldOtherwise() {
#ifndef Q_OS_LINUX
    QSKIP("This reads Linux's table of sockets");
#endif
    const Station station;
    QVERIFY(call(station.receiver->port()));
    QFile table("/proc/net/tcp");
    QVERIFY(table.open(QFile::ReadOnly));
    const QString port = QString::asprintf(":%04X 00000000:0000 0A", station.receiver->port());
    const QStringList listening = QString(table.readAll()).split('\n').filter(port);
    QCOMPARE(listening.size(), 1);
    QVERIFY(listening[0].contains("0100007F" + port));
  }

  void impossibleSettingsAreRefused() {
    const auto refusal = [](const std::function<void(ReceiverSettings&)>& change) {
      return problemOf([&] { const Station station(change); });
    };
    const Station first;
    COMPARE_CODE(refusal([&](ReceiverSettings& settings) { settings.port = first.receiver->port(); }),
                 CannotListen);
    COMPARE_CODE(refusal([](ReceiverSettings& settings) { settings.address = ""; }), CannotListen);
    COMPARE_CODE(refusal([](ReceiverSettings& settings) { settings.allowedTitles.clear(); }),
                 NoCallerAllowed);
    COMPARE_CODE(refusal([](ReceiverSettings& settings) { settings.title = "SEVENTEEN_LETTERS"; }), BadTitle);
    COMPARE_CODE(refusal([](ReceiverSettings& settings) { settings.tls.emplace(); }), TlsFileMissing);
  }

  void receivedTextNamesNoFile() {
    Station station;
    DicomFixture{.depths = {0, 1},
                 .seriesUid = "../../up",
                 .edit = withTags({{DCM_PatientID, "../x"}, {DCM_SOPInstanceUID, "1.2.3"}})}
        .write(station.folder / "odd");
    QCOMPARE(send(station.asPacs(), {station.folder / "odd"}), 2);
    QCOMPARE(station.storedFiles(), 2);
    for (const std::string& name : namesIn(station.folder / "store")) {
      QVERIFY(QRegularExpression(R"(^[0-9a-f]{32}(/[0-9a-f]{32}\.dcm)?$)").match(name.c_str()).hasMatch());
    }
  }

  void whatIsNotOnDiskIsNotAcknowledged() {
    Station small([](ReceiverSettings& settings) { settings.maxImageBytes = 1000; });
    QVERIFY(!call(small.receiver->port(), {}, slices(0, 1)));
    QTRY_VERIFY(small.arrivals.noticed(ImageTooLarge));
    Station nearlyFull([](ReceiverSettings& settings) { settings.minFreeBytes = INT64_MAX; });
    COMPARE_CODE(problemOf([&] { send(nearlyFull.asPacs(), {scan_.path()}); }), NotStored);
    QVERIFY(nearlyFull.arrivals.noticed(DiskNearlyFull));
    Station full;
    for (const std::size_t room : {100, 4500}) {
      const Problem problem = problemOf([&] {
        const FileSizeLimit limit(room);
        send(full.asPacs(), {scan_.path()});
      });
      COMPARE_CODE(problem, NotStored);
    }
    QTRY_COMPARE(small.storedFiles() + nearlyFull.storedFiles() + full.storedFiles(), 0);
  }

  void silentCallersAreLimitedAndDropped() {
    Station station([](ReceiverSettings& settings) {
      settings.maxConnections = 2;
      settings.timeout = std::chrono::seconds(3);
    });
    std::array<QTcpSocket, 2> silent;
    silent[0].connectToHost(kLoopback, station.receiver->port());
    QVERIFY(silent[0].waitForConnected());
    echo(station.asPacs());
    QTest::qWait(200);
    silent[1].connectToHost(kLoopback, station.receiver->port());
    QVERIFY(silent[1].waitForConnected());
    COMPARE_CODE(problemOf([&] { echo(station.asPacs()); }), ConnectionFailed);
    QVERIFY(station.arrivals.noticed(TooManyConnections));
    QTRY_COMPARE_WITH_TIMEOUT(silent[1].state(), QAbstractSocket::UnconnectedState, 10'000);
    echo(station.asPacs());
  }

  void stoppingDoesNotWaitForCallers() {
    Station station;
    QTcpSocket silent;
    silent.connectToHost(kLoopback, station.receiver->port());
    QVERIFY(silent.waitForConnected());
    echo(station.asPacs());
    QElapsedTimer timer;
    timer.start();
    station.receiver.reset();
    QCOMPARE_LT(timer.elapsed(), 5000);
  }

  void tls() {
    const Folder keys;
    TlsFiles ours = newIdentity(keys / "endplate");
    TlsFiles theirs = newIdentity(keys / "carm");
    ours.trusted = theirs.certificate;
    theirs.trusted = ours.certificate;
    Station station([&](ReceiverSettings& settings) { settings.tls = ours; });
    QVERIFY(!call(station.receiver->port()));
    QVERIFY(!call(station.receiver->port(), {"+tla", "+cf", ours.certificate}));
    QVERIFY(call(station.receiver->port(), {"+tls", theirs.key, theirs.certificate, "+cf", ours.certificate},
                 slices()));
    QTRY_COMPARE(station.arrivals.series().size(), 1U);

    Pacs pacs = station.asPacs();
    pacs.tls = theirs;
    QCOMPARE(send(pacs, {scan_.path()}), 28);
    pacs.tls->trusted = theirs.certificate;
    COMPARE_CODE(problemOf([&] { echo(pacs); }), ConnectionFailed);
    pacs.tls->key = ours.key;
    COMPARE_CODE(problemOf([&] { echo(pacs); }), BadTlsFile);
  }

  void aWatchedFolderAnnouncesWhatIsNewOnceItIsWhole() {
    const Folder watched;
    DicomFixture{.seriesUid = "1.2.3.5", .prefix = "old"}.write(watched / "in");
    Arrivals arrivals;
    const FolderWatcher watcher(watched.path(), arrivals.handlers(),
                                {.whole = kTestPatience.whole, .partial = std::chrono::minutes(1)});
    DicomFixture{.depths = {0}, .seriesUid = "1.2.3.6", .prefix = "may be the first of many"}.write(watched /
                                                                                                    "in");
    const std::string last = readFile(scan_ / "IM27");
    writeFile(watched / "in/IM27", last.substr(0, 2000));
    for (const fs::path file : slices(0, 27)) fs::copy(file, watched / "in");
    QTest::qWait(3 * kTestPatience.whole);
    QVERIFY(arrivals.series().empty());
    writeFile(watched / "in/IM27", last);
    QTRY_COMPARE(arrivals.series().size(), 1U);
    QCOMPARE(loadSeries(arrivals.series()[0]).identity, identity_);
    QCOMPARE(loadScan(arrivals.series()[0].info.path).identity, identity_);
    QTest::qWait(2 * kTestPatience.whole);
    QCOMPARE(arrivals.series().size(), 1U);
    COMPARE_CODE(problemOf([&] { const FolderWatcher absent(watched / "absent", {}); }), Unreadable);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::NetworkTest)
#include "network_test.moc"
