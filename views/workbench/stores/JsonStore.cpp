#include "views/workbench/stores/JsonStore.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QJsonDocument>

namespace ps::workbench {

JsonStore::JsonStore(QString path, int version, ProblemHandler onProblem)
    : m_path(std::move(path)), m_version(version), m_onProblem(std::move(onProblem)) {
    reload();
}

void JsonStore::reload() {
    QFile file(m_path);
    if (!m_saving || !file.exists()) {
        return;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        stopSaving(qformat("Cannot read {}: {}", m_path, file.errorString()));
        return;
    }
    const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
    file.close();
    const int version = content["version"].toInt();
    if (version < 1) {
        setAsideDamagedFile();
    } else if (version > m_version) {
        stopSaving(qformat("{} was written by a newer Portalscope", m_path));
    } else {
        m_content = content;
    }
}

void JsonStore::setValue(const QString& key, const QJsonValue& value) {
    if (m_content.value(key) == value) {
        return;
    }
    reload();
    m_content.insert(key, value);
    m_content.insert("version", m_version);
    if (!m_saving) {
        return;
    }
    try {
        QDir().mkpath(QFileInfo(m_path).path());
        writeFile(m_path, QJsonDocument(m_content).toJson().toStdString());
    } catch (const Error& error) {
        stopSaving(error.what());
    }
}

void JsonStore::setAsideDamagedFile() {
    QString kept = m_path + ".damaged";
    for (int number = 2; QFile::exists(kept); ++number) {
        kept = qformat("{}.damaged{}", m_path, number);
    }
    if (QFile::rename(m_path, kept)) {
        m_onProblem(qformat("{} is damaged. It was kept as {}.", m_path, QFileInfo(kept).fileName()));
    } else {
        stopSaving(qformat("{} is damaged", m_path));
    }
}

void JsonStore::stopSaving(const QString& reason) {
    m_saving = false;
    m_onProblem(reason + ". Changes to it will not be saved.");
}

} // namespace ps::workbench
