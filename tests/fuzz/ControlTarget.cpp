#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/control/ControlClient.h"
#include "tests/fuzz/Target.h"
#include "tests/support/Scripted.h"

#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>

#include <array>

namespace ps::fuzz {
namespace {

using control::ControlClient;

/// Stands for a line's worth of bytes, so that a short input reaches the limit.
constexpr char longRun = '\x7F';

std::vector<Bytes> controlSeeds() {
    std::vector<Bytes> seeds;
    for (const std::string_view text :
         {"where\n", "teleport 42.1N, 33.6E\r\nwait\r\n", "say @passwd old new\n\nstep\nunfinished",
          "say \"\xC3\xA9\\\n\xFF\xFE\nhelp\n", "say \x7F\x7F\nwhere\n"}) {
        seeds.emplace_back(text.begin(), text.end());
    }
    return seeds;
}

QLocalServer& scratchServer() {
    static QLocalServer server;
    require(server.isListening() || server.listen(scratchPath("control")), "there is a socket to listen at");
    return server;
}

/// Why the console would refuse it, or nothing. It is not run, for it could name any file to write.
std::string refusalOf(const ControlClient::Line& line) {
    static test::Scripted idle;
    idle.session.pause();
    try {
        idle.console.runScript(std::array{line.text});
        idle.console.cancel();
    } catch (const Error& error) {
        return error.what();
    }
    return line.fault;
}

bool runControl(ByteView input) {
    constexpr std::size_t mostBytes = 2048;
    QByteArray sent(reinterpret_cast<const char*>(input.data()),
                    static_cast<qsizetype>(std::min(input.size(), mostBytes)));
    if (sent.count(longRun) <= 2) {
        sent.replace(longRun, QByteArray(ControlClient::longestLine / 2, 'a'));
    }
    QLocalSocket peer;
    peer.connectToServer(scratchServer().fullServerName());
    require(scratchServer().waitForNewConnection(5000), "a client can connect");
    QLocalSocket& socket = *scratchServer().nextPendingConnection();
    ControlClient client(socket);
    peer.write(sent);

    bool understood = false;
    for (qsizetype number = 1; number <= sent.count('\n'); ++number) {
        std::optional<ControlClient::Line> line;
        while (!(line = client.takeLine())) {
            peer.flush();
            require(socket.bytesAvailable() > 0 || socket.waitForReadyRead(5000), "every whole line is taken");
        }
        require(std::ssize(line->text) <= ControlClient::longestLine, "no line passes the limit");
        const std::string refusal = refusalOf(*line);
        understood = understood || refusal.empty();
        client.addToAnswer(line->text.substr(0, mostBytes));
        client.answer({}, refusal.substr(0, mostBytes));
        while (!peer.canReadLine()) {
            require(peer.waitForReadyRead(5000), "every line is answered");
        }
        require(QJsonDocument::fromJson(peer.readLine())["line"] == number, "an answer is one line of JSON");
    }
    return understood;
}

} // namespace

Target controlTarget() {
    return {"control", controlSeeds, runControl};
}

} // namespace ps::fuzz
