#pragma once

#include <QJsonObject>
#include <QString>

#include <vector>

namespace ps::test {

/// A path inside the folder that PORTALSCOPE_CONFORMANCE names.
QString conformancePath(const QString& relative);

/// The rows of one of the kit's .jsonl files. Throws if it cannot be read.
std::vector<QJsonObject> conformanceRows(const QString& relative);

} // namespace ps::test

/// Goes in initTestCase() of a suite that compares with other implementations' answers.
#define PS_REQUIRE_CONFORMANCE_KIT()                                                                                   \
    if (qEnvironmentVariableIsEmpty("PORTALSCOPE_CONFORMANCE")) {                                                      \
        QSKIP("PORTALSCOPE_CONFORMANCE does not name the conformance kit");                                            \
    }
