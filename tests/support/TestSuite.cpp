#include "tests/support/TestSuite.h"

#include <QProcess>
#include <QStandardPaths>

#include <map>

namespace ps::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, SuiteFactory create) {
    return suites().emplace(name, create).second;
}

int runSuites(QStringList arguments) {
    QStandardPaths::setTestModeEnabled(true);
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // or on Windows QtTest reports only to a debugger
    qputenv("PORTALSCOPE_NO_KEYCHAIN", "1"); // for the programs that tests start
    qputenv("ALSOFT_DRIVERS", "none");       // OpenAL then finds no device, and can still render to memory
    qputenv("WINEPREFIX", "/nonexistent");   // so that no installed game is found
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto suite = suites().find(arguments.takeAt(1));
        if (suite == suites().end()) {
            qCritical("There is no suite of that name");
            return 2;
        }
        return QTest::qExec(suite->second().get(), arguments) == 0 ? 0 : 1;
    }
    // A process for each, since after one suite has skipped itself QtTest runs nothing of the later ones.
    bool passed = true;
    for (const auto& [name, create] : suites()) {
        passed =
            QProcess::execute(QCoreApplication::applicationFilePath(), QStringList(name) + arguments.mid(1)) == 0 &&
            passed;
    }
    return passed ? 0 : 1;
}

} // namespace ps::test
