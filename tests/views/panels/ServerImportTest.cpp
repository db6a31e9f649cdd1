#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"
#include "views/panels/connect/ImportDialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace ps::test {

class ServerImportTest : public QObject {
    Q_OBJECT

    static std::string item(std::string_view name, std::string_view host, std::string_view port = "9000") {
        return fmt::format("<ServerItem><name>{}</name><emu>GDL</emu><server_host>{}</server_host>"
                           "<server_port>{}</server_port></ServerItem>",
                           name, host, port);
    }

    static std::string listOf(const std::string& items) {
        return "<ArrayOfServerItem>" + items + "</ArrayOfServerItem>";
    }

    static net::ServerList parse(const std::string& xml) { return net::parseServerList(Bytes(xml.begin(), xml.end())); }

private slots:
    void aListIsTidiedAndItsBadEntriesAreNamed() {
        const net::ServerList list =
            parse(listOf(item("&lt;b&gt;One\n&#x202E;Two", " One.Example ") + item("Path", "a/b") +
                         item("Port", "b.example", "70000") + item("Twin", "one.example")));
        QCOMPARE(list.servers.size(), 1U);
        QCOMPARE(list.servers[0].name, "<b>One Two");
        QCOMPARE(list.servers[0].emulator, "GDLE");
        QCOMPARE(toString(list.servers[0].address), "one.example:9000");
        QCOMPARE(list.skipped.size(), 3U);
        PS_VERIFY_ERROR(parse("<html/>"), "no Servers.xml");
        PS_VERIFY_ERROR(parse("<!DOCTYPE a [<!ENTITY b 'c'>]>" + listOf({})), "no Servers.xml");
        PS_VERIFY_ERROR(parse("<ArrayOfServerItem><ServerItem><name>"), "broken");
    }

    void importingTouchesNoSavedServer() {
        const QTemporaryDir folder;
        workbench::JsonStore settings(folder.filePath("settings.json"), 1, [](const QString&) {});
        panels::SavedServers saved(settings, [](const QString&) {});
        saved.add({{"one.example"}, "bob"});
        saved.addImported({{.address = {"one.example"}, .name = "One"}});
        writeFile(folder.filePath("Servers.xml"),
                  listOf(item("Renamed", "one.example") + item("One", "other.example") + item("Not", "not.example")));
        panels::ImportDialog dialog(saved, nullptr);
        dialog.openFile(folder.filePath("Servers.xml"));
        dialog.findChild<QTreeWidget*>()->topLevelItem(1)->setCheckState(0, Qt::Checked);
        dialog.findChild<QPushButton*>("addServers")->click();
        QCOMPARE(saved.list().size(), 1U);
        QCOMPARE(saved.list().at(0).key(), "bob@one.example:9000");
        QCOMPARE(saved.imported().size(), 2U);
        QCOMPARE(saved.imported().at(0).name, "One");
        QCOMPARE(saved.imported().at(1).address.host, "other.example");
        QCOMPARE(saved.imported().at(1).emulator, "GDLE");
    }

    void aListIsFetchedOnRequestWithinItsLimit() {
        QTcpServer site;
        QVERIFY(site.listen(QHostAddress::LocalHost));
        std::string answer;
        connect(&site, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* const visitor = site.nextPendingConnection();
            connect(visitor, &QTcpSocket::readyRead, visitor, [&answer, visitor] {
                visitor->readAll();
                visitor->write(QByteArray::fromStdString("HTTP/1.0 " + answer));
                visitor->disconnectFromHost();
            });
        });
        const QTemporaryDir folder;
        workbench::JsonStore settings(folder.filePath("settings.json"), 1, [](const QString&) {});
        panels::SavedServers saved(settings, [](const QString&) {});
        const panels::ImportDialog dialog(saved, nullptr);
        dialog.findChild<QLineEdit*>("listAddress")->setText(qformat("http://127.0.0.1:{}/a.xml", site.serverPort()));
        const QLabel* const status = dialog.findChild<QLabel*>("importStatus");
        const std::vector<std::pair<std::string, QString>> answers{
            {"200 OK\r\n\r\n" + listOf(item("One", "one.example")), "has 1 server"},
            {"404 Not Found\r\n\r\n", "status 404"},
            {"200 OK\r\n\r\n" + std::string(2 * net::largestServerList, ' '), "larger than"}};
        for (const auto& each : answers) {
            answer = each.first;
            dialog.findChild<QPushButton*>("fetch")->click();
            QTRY_VERIFY2(status->text().contains(each.second), qPrintable(status->text()));
        }
    }
};

PS_TEST_SUITE(ServerImportTest)

} // namespace ps::test

#include "ServerImportTest.moc"
