#include "tests/support/ConformanceKit.h"

#include "core/base/Error.h"

#include <QDir>
#include <QJsonDocument>

namespace ps::test {

QString conformancePath(const QString& relative) {
    return QDir(qEnvironmentVariable("PORTALSCOPE_CONFORMANCE")).filePath(relative);
}

std::vector<QJsonObject> conformanceRows(const QString& relative) {
    QFile file(conformancePath(relative));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("{}: {}", file.fileName().toStdString(), file.errorString().toStdString());
    }
    std::vector<QJsonObject> rows;
    while (!file.atEnd()) {
        rows.push_back(QJsonDocument::fromJson(file.readLine()).object());
    }
    return rows;
}

} // namespace ps::test
