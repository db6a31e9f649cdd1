#include "core/control/ControlClient.h"

#include "core/base/QtText.h"
#include "core/net/Passwords.h"

#include <QJsonDocument>
#include <QLocalSocket>

#include <algorithm>
#include <utility>

namespace ps::control {

QString withoutPasswords(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        line = qstr(net::typedWithoutPassword(line.toStdString()));
    }
    return lines.join('\n');
}

ControlClient::ControlClient(QLocalSocket& socket) : m_socket(socket) {
    socket.setParent(this);
    socket.setReadBufferSize(longestLine);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ControlClient::ready);
    connect(&socket, &QLocalSocket::readyRead, this, &ControlClient::readAhead);
    connect(&socket, &QLocalSocket::disconnected, this, &ControlClient::wake);

    // A client may have written and left already, and our first write would then close the socket unread.
    while (m_input.size() < mostReadAhead && socket.waitForReadyRead(0)) {
        readAhead();
    }
    wake();
}

ControlClient::~ControlClient() {
    m_socket.disconnect(this);
    m_socket.flush(); // the answer to `quit`
}

void ControlClient::readAhead() {
    const qint64 count = std::min<qint64>(m_socket.bytesAvailable(), mostReadAhead - m_input.size());
    if (count > 0) {
        m_input += m_socket.read(count);
        wake();
    }
}

std::optional<ControlClient::Line> ControlClient::takeLine() {
    if (!m_answered) {
        return std::nullopt;
    }
    readAhead();
    const qsizetype end = m_input.indexOf('\n');
    if (end < 0) {
        if (m_input.size() > longestLine) {
            m_overlong = true;
            m_input.clear();
            wake();
        }
        return std::nullopt;
    }
    const QByteArray bytes = m_input.first(end);
    m_input.remove(0, end + 1);
    m_answered = false;
    ++m_linesTaken;
    if (std::exchange(m_overlong, false) || end > longestLine) {
        return Line{.fault = fmt::format("the line is longer than {}", byteSize(longestLine))};
    }
    if (!bytes.isValidUtf8()) {
        return Line{.fault = "the line is not UTF-8"};
    }
    return Line{.text = QString::fromUtf8(bytes).trimmed().toStdString()};
}

void ControlClient::addToAnswer(const std::string& text) {
    if (m_printed.size() <= longestAnswer) {
        m_printed += text + '\n';
    }
}

void ControlClient::answer(QJsonObject row, const std::string& reason) {
    std::string text = std::exchange(m_printed, {});
    if (text.size() > longestAnswer) {
        text.resize(longestAnswer);
        text += "\n(The rest is left out.)\n";
    }
    row.insert("line", m_linesTaken);
    row.insert("text", qstr(text + reason).trimmed());
    m_answered = true;
    send(std::move(row));
    wake();
}

void ControlClient::send(QJsonObject row) {
    if (m_socket.state() != QLocalSocket::ConnectedState) {
        return;
    }
    if (row.contains("text")) {
        row.insert("text", withoutPasswords(row.value("text").toString()));
    }
    m_socket.write(QJsonDocument(row).toJson(QJsonDocument::Compact) + '\n');
    m_socket.flush(); // simulated time may run for long without a turn of the event loop
    if (m_socket.bytesToWrite() > mostUnread) {
        m_socket.abort();
        emit fellBehind();
        wake();
    }
}

bool ControlClient::finished() const {
    return m_socket.state() == QLocalSocket::UnconnectedState && m_answered && !m_input.contains('\n') &&
           m_socket.bytesAvailable() == 0;
}

} // namespace ps::control
