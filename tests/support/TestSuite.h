#pragma once

#include "core/base/Error.h"
#include "core/base/Format.h"

#include <QTest>

#include <memory>
#include <string>

namespace ps::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Use PS_TEST_SUITE rather than calling this.
bool registerSuite(const char* name, SuiteFactory create);

/// Runs the suite that the first argument names, passing the rest to QtTest; all suites if there is none.
/// Settings and caches go to test locations, never the user's.
int runSuites(QStringList arguments);

/// The message of the Error that `action` throws, or nothing if it throws none.
template <class Action>
QString errorFrom(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace ps::test

/// Makes a QtTest class runnable. Put it after the class, in the same namespace.
#define PS_TEST_SUITE(Suite)                                                                                           \
    const bool registered##Suite =                                                                                     \
        ::ps::test::registerSuite(#Suite, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// Fails unless `expression` throws an Error whose message contains `part`.
#define PS_VERIFY_ERROR(expression, part)                                                                              \
    do {                                                                                                               \
        const QString thrown = ::ps::test::errorFrom([&] { static_cast<void>(expression); });                          \
        QVERIFY2(thrown.contains(part), qPrintable(thrown.isEmpty() ? "nothing was thrown" : thrown));                 \
    } while (false)

/// Fails unless two numbers are within `tolerance` of each other.
#define PS_VERIFY_NEAR(actual, expected, tolerance)                                                                    \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             fmt::format("{} is {}, not {}", #actual, (actual), (expected)).c_str())
