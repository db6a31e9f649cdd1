#include "app/Interrupt.h"
#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/control/EventJson.h"
#include "core/net/capture/Capture.h"
#include "core/session/ProxySource.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"

#include <QCoreApplication>
#include <QTimer>

namespace ps::app {
namespace {

session::ProxyOptions proxyOptions(const Invocation& invocation) {
    invocation.required("--port");
    return {.address = invocation.value("--listen").value_or("127.0.0.1").toStdString(),
            .port = static_cast<std::uint16_t>(invocation.integer("--port", 0, 0, 65534)),
            .server = net::parseServerAddress(invocation.required("--to").toStdString()),
            .keepsTraffic = invocation.has("--save")};
}

std::vector<session::Breakpoint> proxyBreakpoints(const Invocation& invocation) {
    if (invocation.has("--break") != invocation.has("--hold")) {
        throw Error("--break and --hold go together");
    }
    const std::optional<QString> text = invocation.value("--break");
    return text ? std::vector{session::parseBreakpoint(text->toStdString())} : std::vector<session::Breakpoint>();
}

void resumeAfterEachPause(session::Session& session, std::chrono::seconds hold) {
    QObject::connect(&session, &session::Session::controlsChanged, &session, [&session, hold] {
        if (!session.paused()) {
            return;
        }
        printNotice(fmt::format("{}. Holding all messages for {} s.", session.pauseReason(), hold.count()));
        QTimer::singleShot(hold, Qt::PreciseTimer, &session, [&session] { session.resume(); });
    });
}

void printFindings(const session::Session& session, Report& report, bool withData) {
    QObject::connect(&session, &session::Session::applied, &session, [&report, withData](const session::Entry& entry) {
        for (const client::Effect& news : entry.effects) {
            const auto* const found = std::get_if<client::effect::Found>(&news);
            if (found == nullptr || (found->finding.restsOnData() && !withData)) {
                continue;
            }
            const client::Finding& finding = found->finding;
            report.object(control::findingJson(finding),
                          fmt::format("{}: {}, {} ({:.3f} s)\n  {}", finding.severity, finding.side, finding.kind,
                                      control::secondsJson(finding.at.time), plainText(finding.message)));
            std::fflush(stdout);
        }
    });
}

ExitStatus runProxy(const Invocation& invocation) {
    const session::ProxyOptions options = proxyOptions(invocation);
    const std::vector<session::Breakpoint> breakpoints = proxyBreakpoints(invocation);
    const std::chrono::seconds hold(invocation.integer("--hold", 1, 1, 3600));
    const InterruptWatch watch([] { QCoreApplication::exit(); });

    // Before the data, which may take a while: a client that comes meanwhile waits.
    auto proxy = std::make_unique<session::ProxySource>(options);
    const int port = proxy->port();
    QObject::connect(proxy.get(), &session::ProxySource::noticed,
                     [](const std::string& text) { printNotice(plainText(text)); });
    session::Session session(std::make_shared<const world::Assets>(openData(invocation)), std::move(proxy),
                             {.historyLimit = 0});
    QObject::connect(&session, &session::Session::warned, [](const std::string& text) { printNotice(text); });
    session.setBreakpoints(breakpoints);
    resumeAfterEachPause(session, hold);

    Report report(invocation.json());
    printFindings(session, report, invocation.has("--data"));
    printNotice(fmt::format("Listening on {}, ports {} and {}, for {}. Ctrl+C stops it.{}", options.address, port,
                            port + 1, plainText(toString(options.server)),
                            invocation.has("--data") ? "" : " Positions are judged only with --data."));
    QCoreApplication::exec();
    QCoreApplication::processEvents(); // what the network threads have already reported

    if (const std::optional<QString> path = invocation.value("--save")) {
        const std::vector<net::Datagram> traffic = session.source().traffic();
        net::writeCapture(*path, traffic);
        printNotice(fmt::format("Saved {} to {}. Passwords are blanked; the account's name and chat are not.",
                                counted(std::ssize(traffic), "packet"), *path));
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> proxyCommands() {
    return {
        {.name = "proxy",
         .summary = "Pass any client through to a server, and print what either does wrong",
         .options = {{"--port", "N", "Listen on N and N+1, or on any free pair for 0"},
                     {"--to", "HOST[:PORT]", "The server"},
                     {"--save", "FILE", "When it stops, save the client's traffic as a pcap, without passwords", true},
                     {"--listen", "ADDRESS", "Instead of 127.0.0.1. Passwords cross that network in the clear"},
                     {"--break", "BREAKPOINT", "As the console's `break`: teleport, \"message NAME\" and so on"},
                     {"--hold", "SECONDS", "How long to hold all messages at each --break"}},
         .example = "proxy --port 9100 --to 127.0.0.1:9000 --save mine.pcap",
         .run = runProxy}};
}

} // namespace ps::app
