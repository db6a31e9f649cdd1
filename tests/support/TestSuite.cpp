#include "tests/support/TestSuite.h"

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
    qputenv("PORTALSCOPE_NO_KEYCHAIN", "1"); // for the programs that tests start
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !suites().contains(only)) {
        qCritical("There is no suite named %s", qPrintable(only));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (only.isEmpty() || name == only) {
            failures += QTest::qExec(create().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace ps::test
