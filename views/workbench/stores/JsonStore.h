#pragma once

#include <QJsonObject>
#include <QString>

#include <functional>

namespace ps::workbench {

/// Told, in a sentence for the user, what went wrong.
using ProblemHandler = std::function<void(const QString&)>;

/// A JSON object in a file of the user's, with a format version.
///
/// Nothing is ever lost: a damaged file is kept under another name, and one from a later version is left alone, so
/// that changes then last only until the program ends.
class JsonStore {
public:
    JsonStore(QString path, int version, ProblemHandler onProblem);

    QJsonValue value(const QString& key) const { return m_content.value(key); }

    /// Writes the file at once, keeping what another running copy has saved under other keys. Undefined removes.
    void setValue(const QString& key, const QJsonValue& value);

    /// Takes up what another running copy has saved.
    void reload();

private:
    void setAsideDamagedFile();
    void stopSaving(const QString& reason);

    QString m_path;
    int m_version;
    ProblemHandler m_onProblem;
    QJsonObject m_content;
    bool m_saving = true;
};

} // namespace ps::workbench
