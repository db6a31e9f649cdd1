#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QObject>
#include <QTimer>

#include <optional>
#include <string>

class QLocalSocket;

namespace ps::control {

/// One connection to the control socket: lines in and JSON out, both within limits. It never blocks.
class ControlClient : public QObject {
    Q_OBJECT

public:
    // In bytes.
    static constexpr qsizetype longestLine = qsizetype{64} << 10;
    static constexpr qsizetype mostReadAhead = qsizetype{1} << 20; ///< Beyond it, the client's writing blocks.
    static constexpr std::size_t longestAnswer = std::size_t{1} << 20;
    static constexpr qint64 mostUnread = qint64{4} << 20; ///< Beyond it, the client is disconnected.

    struct Line {
        std::string text;
        std::string fault; ///< Why it cannot be run, if so.
    };

    /// Takes over the socket.
    explicit ControlClient(QLocalSocket& socket);
    ~ControlClient() override;

    /// Nothing until a whole line has come, and the one before has been answered.
    std::optional<Line> takeLine();

    /// The number, from 1, of the line that awaits its answer. Zero if none does.
    qint64 openLine() const { return m_answered ? 0 : m_linesTaken; }

    void addToAnswer(const std::string& text);

    /// Adds `line` and `text` to the row, and sends it.
    void answer(QJsonObject row, const std::string& reason);

    /// Stars out any password in its `text`.
    void send(QJsonObject row);

    /// Whether it has hung up, and all its whole lines have been taken and answered.
    bool finished() const;

    /// Has ready() come from the event loop.
    void wake() { m_soon.start(); }

signals:
    /// There may be a line to take, or it may have finished.
    void ready();
    void fellBehind();

private:
    void readAhead();

    QLocalSocket& m_socket;
    QTimer m_soon;
    QByteArray m_input;
    bool m_overlong = false; ///< The start of the line that is coming has been thrown away.
    bool m_answered = true;
    qint64 m_linesTaken = 0;
    std::string m_printed;
};

/// Line by line.
QString withoutPasswords(const QString& text);

} // namespace ps::control
