#include "views/panels/connect/ConnectDialog.h"

#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/capture/Capture.h"
#include "core/server/Server.h"
#include "core/session/Recording.h"
#include "core/world/Assets.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/network/NetworkPanel.h"
#include "views/shell/Banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <map>

namespace ps::test {
namespace {

using DialogPage = panels::ConnectDialog::Page;
using KeptPasswords = std::map<std::string, std::string>;

class KeychainInMemory : public session::Keychain {
public:
    explicit KeychainInMemory(KeptPasswords& kept) : m_kept(kept) {}

    void read(const std::string& key, QObject& context, Reply reply) override {
        answer(context, reply, m_kept.contains(key) ? Answer{m_kept.at(key)} : Answer{});
    }
    void write(const std::string& key, const std::string& password, QObject& context, Reply reply) override {
        m_kept[key] = password;
        answer(context, reply, {});
    }
    void erase(const std::string& key, QObject& context, Reply reply) override {
        m_kept.erase(key);
        answer(context, reply, {});
    }

private:
    static void answer(QObject& context, const Reply& reply, const Answer& answer) {
        QTimer::singleShot(0, &context, [reply, answer] { reply(answer); });
    }

    KeptPasswords& m_kept;
};

/// A source that reports whatever figures it is given.
class SourceWithFigures : public session::Source {
public:
    Traits traits() const override { return {.clock = Clock::Real, .wire = Wire::OutsideServer}; }
    std::string name() const override { return "larkmere:7100"; }
    std::optional<net::LinkFigures> figures() const override { return m_figures; }

    void report(const net::LinkFigures& latest) {
        m_figures = latest;
        emit figuresChanged();
    }

private:
    net::LinkFigures m_figures;
};

/// The window, and a server on loopback for it to log in to.
struct LoginRig {
    LoginRig() { server.listener().listen(0); }

    template <class Widget>
    Widget& part(const QString& name) {
        return *dialog.findChild<Widget*>(name);
    }

    void type(const QString& name, const QString& text) {
        part<QLineEdit>(name).clear();
        QTest::keyClicks(&part<QLineEdit>(name), text);
    }

    void press(const QString& name) { QTest::mouseClick(&part<QPushButton>(name), Qt::LeftButton); }

    static bool await(const std::function<bool()>& done) { return QTest::qWaitFor(done, 120'000); }

    bool reaches(DialogPage page) const {
        return await([this, page] { return dialog.isVisible() && dialog.page() == page; });
    }

    bool entersAs(const std::string& name) {
        return await([this] { return !dialog.isVisible() && fixture.state().avatar() != nullptr; }) &&
               fixture.state().avatar()->name() == name;
    }

    panels::SavedServer saved() { return {{"127.0.0.1", server.listener().port()}, "tamsin"}; }

    void submit(const QString& password, bool remember = false) {
        fixture.trigger("server.connect");
        type("server", qstr(saved().address));
        type("account", "tamsin");
        type("password", password);
        part<QCheckBox>("remember").setChecked(remember);
        QTest::keyClick(&part<QLineEdit>("password"), Qt::Key_Return);
    }

    bool onLocalServer() { return fixture.session().source().isOwnServer(); }

    QTemporaryDir folder;
    KeptPasswords kept;
    server::Server server{demo::hostedWorld(demoAssets())};
    WindowFixture fixture{folder.path()};
    panels::ConnectDialog& dialog = *fixture.window().findChild<panels::ConnectDialog*>();
};

} // namespace

class ConnectDialogTest : public QObject {
    Q_OBJECT

private slots:
    void warnsOfCharactersThatCannotBeSent() {
        LoginRig rig;
        rig.fixture.trigger("server.connect");
        const QLabel& warning = rig.part<QLabel>("serverNote");
        rig.part<QLineEdit>("account").setText("Zoë");
        QVERIFY(!warning.text().contains("cannot write"));
        rig.part<QLineEdit>("password").setText("密");
        QVERIFY(warning.isVisible() && warning.text().contains("password has") && !warning.text().contains("密"));
        rig.part<QLineEdit>("account").setText("Łukasz");
        QVERIFY(warning.text().contains("“Ł”"));
    }

    void logsInCreatesACharacterPlaysAndLeaves() {
        LoginRig rig;
        QVERIFY(!rig.dialog.isVisible());
        rig.submit("sesame");
        QVERIFY(rig.reaches(DialogPage::Characters));
        QCOMPARE(rig.part<QListWidget>("characters").count(), 1);

        rig.press("newCharacter");
        rig.press("proceed");
        QCOMPARE(rig.dialog.problem(), "Give the character a name.");
        rig.type("characterName", "tamsin");
        rig.press("proceed");
        QVERIFY(LoginRig::await([&] { return !rig.dialog.problem().isEmpty(); }));
        QCOMPARE(rig.dialog.problem(), "That name is taken. Choose another.");
        rig.type("characterName", "wren");
        auto& focus = rig.part<QSpinBox>("Focus");
        auto& self = rig.part<QSpinBox>("Self");
        const int both = focus.value() + self.value();
        focus.setValue(focus.value() - 5);
        self.setValue(100);
        QCOMPARE(focus.value() + self.value(), both);
        rig.press("randomise");
        rig.press("proceed");
        QVERIFY(rig.entersAs("Wren"));

        rig.fixture.session().pause();
        rig.fixture.trigger("server.log-off");
        QVERIFY(rig.reaches(DialogPage::Characters));
        QCOMPARE(rig.part<QListWidget>("characters").count(), 2);

        rig.press("deleteCharacter");
        QVERIFY(!rig.part<QPushButton>("confirmDeletion").isEnabled());
        rig.type("nameToDelete", "wren");
        rig.press("confirmDeletion");
        const auto secondIs = [&rig](const QString& text) {
            return LoginRig::await([&] { return rig.part<QListWidget>("characters").item(1)->text() == text; });
        };
        QVERIFY(secondIs("Wren (being deleted)"));
        QVERIFY(!rig.part<QPushButton>("proceed").isEnabled());
        rig.press("deleteCharacter");
        QVERIFY(secondIs("Wren"));

        rig.part<QListWidget>("characters").setCurrentRow(0);
        rig.press("proceed");
        QVERIFY(rig.entersAs("Tamsin"));

        rig.fixture.trigger("server.disconnect");
        QVERIFY(rig.onLocalServer());
        QVERIFY(!rig.dialog.isVisible());
    }

    void refusalsAreExplainedAndCanBeTriedAgain() {
        LoginRig rig;
        rig.fixture.trigger("server.connect");
        rig.press("proceed");
        QCOMPARE(rig.dialog.problem(), "Name the server and the account.");
        rig.submit("");
        QCOMPARE(rig.dialog.problem(), "Type the password.");
        QVERIFY(rig.onLocalServer());

        rig.submit("sesame", true);
        QVERIFY(rig.reaches(DialogPage::Characters));
        QVERIFY(rig.fixture.window().banner().text().contains("not saved, and will be asked for next time"));
        rig.press("back");
        QVERIFY(rig.onLocalServer());

        rig.submit("barley");
        QVERIFY(rig.reaches(DialogPage::Server));
        QVERIFY2(rig.dialog.problem().contains("password entered for this account was not correct"),
                 qPrintable(rig.dialog.problem()));
        rig.type("password", "sesame");
        rig.press("proceed");
        QVERIFY(rig.reaches(DialogPage::Characters));
        QCOMPARE(rig.dialog.problem(), "");
    }

    void aSilentServerIsCountedDownEvenWhilePaused() {
        WindowFixture fixture;
        auto owned = std::make_unique<SourceWithFigures>();
        SourceWithFigures& source = *owned;
        fixture.bench().startSession(std::move(owned), {});
        fixture.session().pause();
        const QLabel* const label = fixture.window().findChild<QLabel*>("silence");
        QVERIFY(label->isHidden());
        source.report({.silence = std::chrono::seconds(12), .timeLeft = std::chrono::seconds(128)});
        QVERIFY(!label->isHidden());
        QCOMPARE(label->text(), "Server silent for 12 s · giving up in 128 s");
        source.report({});
        QVERIFY(label->isHidden());
    }

    void aPasswordIsKeptOnlyOnRequestAndOnlyInTheKeychain() {
        LoginRig rig;
        rig.dialog.savedServers().setKeychain(std::make_unique<KeychainInMemory>(rig.kept));
        rig.submit("sesame");
        QVERIFY(rig.reaches(DialogPage::Characters));
        QVERIFY(rig.kept.empty());
        rig.press("back");
        rig.submit("sesame", true);
        QVERIFY(rig.reaches(DialogPage::Characters));
        QVERIFY((rig.kept == KeptPasswords{{rig.saved().key(), "sesame"}}));
        QVERIFY(LoginRig::await([&] { return rig.dialog.savedServers().hasPassword(rig.saved()); }));
        rig.press("back");

        rig.dialog.connectTo(rig.dialog.savedServers().list().at(0), {}, {.choice = client::LoginPlan::Choice::First});
        QVERIFY(rig.entersAs("Tamsin"));
        rig.fixture.bench().runCommand("@passwd sesame sesame2");
        QVERIFY(LoginRig::await([&] { return rig.fixture.state().playing(); }));

        const QString capture = rig.folder.filePath("traffic.pcap");
        panels::saveTraffic(rig.fixture.bench(), capture);
        QVERIFY(net::readCapture(capture).sessions.at(0).hasHandshake);
        session::saveRecording(rig.folder.filePath("session.psrec"), rig.fixture.session().journal(),
                               demoAssets()->data().identity());
        int namingTheAccount = 0;
        for (QDirIterator files(rig.folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const Bytes bytes = readFile(files.next());
            const std::string text(bytes.begin(), bytes.end());
            QVERIFY2(text.find("sesame") == std::string::npos, qPrintable(files.fileName()));
            namingTheAccount += text.find("tamsin") != std::string::npos ? 1 : 0;
        }
        QVERIFY(namingTheAccount >= 2); // the settings and the capture, so the search does work
        for (const workbench::Log::Line& line : rig.fixture.bench().log().lines()) {
            QVERIFY(!line.text.contains("sesame"));
        }

        rig.fixture.trigger("server.connect");
        QCOMPARE(rig.part<QLineEdit>("password").text(), "");
        rig.press("forget");
        QVERIFY(rig.kept.empty());
        QVERIFY(rig.dialog.savedServers().list().empty());
    }
};

PS_TEST_SUITE(ConnectDialogTest)

} // namespace ps::test

#include "ConnectDialogTest.moc"
