#include "app/Interrupt.h"
#include "app/OpenContent.h"
#include "app/OpenData.h"
#include "app/Password.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/cli/ScriptInput.h"
#include "app/commands/Commands.h"
#include "core/base/AwaitEvents.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/client/travel/Gate.h"
#include "core/control/Console.h"
#include "core/control/ControlSocket.h"
#include "core/control/EventJson.h"
#include "core/control/Host.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/capture/Capture.h"
#include "core/net/link/TrafficLog.h"
#include "core/server/LocalSource.h"
#include "core/server/Server.h"
#include "core/session/Journal.h"
#include "core/session/LiveSource.h"
#include "core/session/LogOff.h"
#include "core/session/Patcher.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QStandardPaths>

#include <algorithm>

namespace ps::app {
namespace {

namespace effect = client::effect;

constexpr client::Time noTimeLimit = std::chrono::hours(24 * 365);

using control::withMoment;

/// For people, the streaming of a whole window of landblocks is left out, and outcomes are the console's to tell.
void printEvents(const session::Session& session, Report& report, bool everything) {
    QObject::connect(&session, &session::Session::applied, &session, [&, everything](const session::Entry& entry) {
        for (const client::Effect& news : entry.effects) {
            const auto* const commit = std::get_if<effect::Committed>(&news);
            const bool routine = std::holds_alternative<effect::RequestChanged>(news) ||
                                 std::holds_alternative<effect::Request>(news) ||
                                 std::holds_alternative<effect::Evicted>(news) ||
                                 (commit != nullptr && commit->job.landblock != session.present().window.centre());
            if (const QJsonObject row = control::eventJson(news); !row.isEmpty() && (everything || !routine)) {
                report.object(control::withElapsed(withMoment(row, session.present()), session.present(),
                                                   session.journal().pauses()),
                              fmt::format("{:9.3f}  {}", std::chrono::duration<double>(entry.event.applied).count(),
                                          plainText(client::describe(news))));
            }
        }
    });
}

QString usersPatchFolder() {
    return session::patchFolderIn(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
}

std::optional<Location> startOption(const Invocation& invocation) {
    const std::optional<QString> text = invocation.value("--at");
    return text ? std::optional(parseLocation(text->toStdString())) : std::nullopt;
}

std::unique_ptr<session::Source> scriptSource(const Invocation& invocation,
                                              const std::shared_ptr<const world::Assets>& assets) {
    const std::optional<QString> server = invocation.value("--connect");
    if (!server) {
        return server::simulatedSource(
            demo::hostedWorld(assets, startOption(invocation), openContent(invocation).get()));
    }
    if (invocation.has("--at")) {
        throw Error("--at is for the local server; with --connect, begin the script with `teleport`");
    }
    if (invocation.has(contentOption.name)) {
        throw Error("--content is for the local server; the one that --connect names has its own");
    }
    const net::ServerAddress address = net::parseServerAddress(server->toStdString());
    const std::string account = invocation.required("--account").toStdString();
    return std::make_unique<session::LiveSource>(address, net::Credentials{account, obtainPassword(address, account)});
}

/// What has become of a run of `script`.
struct ScriptRun {
    bool controlled = false; ///< It has a control socket, and so goes on after its script and through pauses.
    bool quit = false;
    std::optional<std::string> failure;

    bool over() const { return quit || failure || interrupted(); }
};

/// Lets time pass for the commands that wait.
void runCommands(control::Console& console, session::Session& session, ScriptRun& run) {
    // Simulated time gives the event loop no turn, and a control socket needs one now and then.
    const QDeadlineTimer slice = run.controlled ? QDeadlineTimer(20) : QDeadlineTimer(QDeadlineTimer::Forever);
    const bool stalled =
        !session.runUntil([&] { return !console.busy() || run.over() || slice.hasExpired(); }, noTimeLimit);
    if (stalled && !run.controlled) {
        run.failure = fmt::format("the script cannot go on, as the session is paused. {}", session.pauseReason());
    }
}

/// Gives the fault of a bad line that came after others had run.
std::optional<std::string> runToEnd(ScriptInput& script, control::Console& console, session::Session& session,
                                    ScriptRun& run) {
    try {
        while (!run.over() && (run.controlled || !script.finished())) {
            const bool fed = !console.busy() && !script.finished() && script.feed(console);
            if (fed || console.busy()) {
                runCommands(console, session, run);
            }
            if (run.controlled && !run.over()) {
                std::fflush(stdout);
                if (console.busy() ? session.paused() : script.finished()) {
                    awaitEvents();
                } else {
                    QCoreApplication::processEvents();
                }
            } else if (!fed) {
                QCoreApplication::processEvents();
            }
        }
    } catch (const Error& error) {
        if (!script.lineByLine()) {
            throw;
        }
        return error.what();
    }
    return std::nullopt;
}

std::optional<QString> scriptPath(const Invocation& invocation) {
    if (invocation.arguments().isEmpty() && !invocation.has("--control")) {
        throw Error("FILE is missing. Only with --control can `script` do without one");
    }
    return invocation.arguments().isEmpty() ? std::nullopt : std::optional(invocation.arguments().front());
}

control::Host scriptHost(const Invocation& invocation, ScriptRun& run) {
    const QString path = invocation.arguments().value(0);
    return {.inputs = [path] { return QStringList{path == "-" ? "/dev/stdin" : path}; },
            .quit = [&run] { run.quit = true; },
            .alwaysPrivate = invocation.has("--private")};
}

/// Null unless it is asked for.
std::unique_ptr<control::ControlSocket> controlSocket(const Invocation& invocation, session::Session& session,
                                                      control::Console& console, Report& report) {
    if (!invocation.has("--control")) {
        return nullptr;
    }
    auto socket = std::make_unique<control::ControlSocket>(invocation.required("--control"));
    socket->attach(session, console);
    QObject::connect(socket.get(), &control::ControlSocket::warned,
                     [](const QString& text) { printNotice(fmt::format("warning: {}", text)); });
    report.row({{"event", "listening"}, {"path", socket->path()}},
               fmt::format("Listening at {}. `quit` or Ctrl+C ends it.", socket->path()));
    std::fflush(stdout);
    return socket;
}

ExitStatus playScript(const Invocation& invocation) {
    ScriptRun run{.controlled = invocation.has("--control")};
    ScriptInput script(scriptPath(invocation), run.controlled);
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const std::optional<QString> character = invocation.value("--character");
    session::Session session(assets, scriptSource(invocation, assets),
                             {.choice = character ? client::LoginPlan::Choice::Named : client::LoginPlan::Choice::First,
                              .characterName = character.value_or(QString()).toStdString(),
                              .patchFolder = usersPatchFolder()});
    Report report(invocation.json());
    printEvents(session, report, invocation.json());

    control::Console console(session);
    console.setHost(scriptHost(invocation, run));
    std::optional<std::string>& failure = run.failure;
    QObject::connect(&console, &control::Console::failed, [&](const std::string& reason) { failure = reason; });
    QObject::connect(&console, &control::Console::printed, [&](const std::string& text) {
        for (const QString& line : qstr(text).split('\n')) {
            report.note(plainText(line.toStdString()));
        }
    });
    QObject::connect(&console, &control::Console::warned,
                     [](const std::string& text) { printNotice(fmt::format("warning: {}", plainText(text))); });
    if (invocation.json()) {
        QObject::connect(&console, &control::Console::reported,
                         [&](const QJsonObject& row) { report.object(row, {}); });
    }
    if (invocation.has("--connect") || script.lineByLine()) { // someone may be watching
        QObject::connect(&session, &session::Session::changed, [] { std::fflush(stdout); });
    }
    const InterruptWatch watch;
    const auto socket = controlSocket(invocation, session, console, report);
    const std::optional<std::string> badLine = runToEnd(script, console, session, run);
    if (const std::optional<QString> path = invocation.value("--record")) {
        session::saveRecording(*path, session.journal(), session.assets()->data().identity(), std::nullopt,
                               invocation.has("--private") ? session::Privacy::StripAccountAndChat
                                                           : session::Privacy::KeepAll);
    }
    if (interrupted()) { // the recording comes first, as whoever interrupted may not wait long
        failure = invocation.has("--record") ? "interrupted; the recording is saved" : "interrupted";
        console.cancel();
        session::logOffBeforeEnding(session);
    } else if (run.quit) {
        console.cancel();
        session::logOffBeforeEnding(session);
    }
    if (badLine) {
        throw Error("{}", *badLine);
    }
    if (failure) {
        printNotice(fmt::format("portalscope: {}", plainText(*failure)));
    }
    return failure ? ExitStatus::FaultsFound : ExitStatus::Done;
}

ExitStatus runScript(const Invocation& invocation) {
    const ExitStatus status = playScript(invocation);
    passInterruptOn();
    return status;
}

ExitStatus runReplay(const Invocation& invocation) {
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    session::Replay replay = session::openReplay(invocation.arguments().front(), assets->data(), usersPatchFolder());
    session::Session session(assets, std::move(replay.source), {.historyLimit = 0, .overlay = replay.overlay});
    const auto warn = [](const std::string& text) { printNotice(fmt::format("warning: {}", plainText(text))); };
    std::ranges::for_each(session.source().warnings(), warn);
    QObject::connect(&session, &session::Session::warned, warn);
    Report report(invocation.json());
    printEvents(session, report, invocation.json());
    Position held;
    bool grounded = false;
    QObject::connect(&session, &session::Session::applied, [&] {
        if (const client::ClientState& state = session.present(); state.position().cell) {
            held = state.position();
            grounded = state.grounded();
        }
    });
    session.pause(); // only the reading ahead is wanted
    session.runUntil([&] { return session.fullyRead(); }, noTimeLimit);
    const std::optional<client::Diagnosis> diagnosis = diagnose(session.present());
    if (diagnosis && (diagnosis->isFault() || diagnosis->kind == client::Diagnosis::Kind::Loading)) {
        report.object(withMoment({{"event", "diagnosis"}, {"text", qstr(diagnosis->text)}}, session.present()),
                      plainText(diagnosis->text));
    } else if (diagnosis) {
        printNotice(fmt::format("note: {}", plainText(diagnosis->text)));
    }
    report.object(withMoment(control::positionJson(held, grounded), session.present()),
                  held.cell ? fmt::format("Last position: {}", held) : "The player's position is never told.");
    return ExitStatus::Done;
}

ExitStatus runServer(const Invocation& invocation) {
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const std::string address = invocation.value("--listen").value_or("127.0.0.1").toStdString();
    server::Server server(demo::hostedWorld(assets, startOption(invocation), openContent(invocation).get()));
    const InterruptWatch watch([] { QCoreApplication::exit(); });
    net::Listener& listener = server.listener();
    listener.setFaults({.loss = invocation.integer("--lose-packets", 0, 0, 100) / 100.0,
                        .delayed = invocation.integer("--delay-packets", 0, 0, 100) / 100.0});
    listener.listen(static_cast<std::uint16_t>(invocation.integer("--port", net::defaultPort, 0, 65534)), address);
    Report(invocation.json())
        .row({{"event", "listening"}, {"address", qstr(address)}, {"port", listener.port()}},
             fmt::format("Listening on {}, ports {} and {}. Ctrl+C stops it.", address, listener.port(),
                         listener.port() + 1));
    std::fflush(stdout);
    QObject::connect(&listener, &net::Listener::loggedIn, [](net::SessionId session, const net::Credentials& who) {
        printNotice(fmt::format("Client {} logs in as {}.", session.value, plainText(who.account)));
    });
    QObject::connect(&listener, &net::Listener::closed, [](net::SessionId session, const net::Closure& closure) {
        printNotice(fmt::format("Client {} has gone. {}", session.value, plainText(closure.reason)));
    });
    QObject::connect(&listener, &net::Listener::handshakeFailed,
                     [](const std::string& account, const net::Closure& closure) {
                         printNotice(plainText(fmt::format("A login as {} failed. {}", account, closure.reason)));
                     });
    net::TrafficLog traffic;
    const std::optional<QString> capture = invocation.value("--save");
    if (capture) {
        QObject::connect(&listener, &net::Listener::datagramsPassed,
                         [&traffic](const std::vector<net::Datagram>& passed) {
                             if (const std::optional<std::string> warning = traffic.keep(passed)) {
                                 printNotice(*warning);
                             }
                         });
    }
    QCoreApplication::exec();
    if (capture) {
        net::writeCapture(*capture, traffic.datagrams());
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> sessionCommands() {
    return {
        {.name = "script",
         .arguments = "[FILE]",
         .summary = "Log in and run console commands without a window; - reads them from standard input",
         .options = {{"--at", "LOCATION", "Where to log in to the local server"},
                     contentOption,
                     {"--connect", "HOST[:PORT]", "Use that server, in real time"},
                     {"--account", "NAME", "The password comes from PORTALSCOPE_PASSWORD, the keychain or a prompt"},
                     {"--character", "NAME", "Instead of the account's first"},
                     {"--record", "FILE", "Save a recording, even if the script fails or is interrupted", true},
                     {"--private", "", "Leave the account name and chat out of the recording"},
                     {"--control", "NAME-OR-PATH",
                      "Also take commands at that local socket, and stay up until `quit`"}},
         .example = "script trip.txt --record trip.psrec",
         .run = runScript},
        {.name = "replay",
         .arguments = "FILE",
         .summary = "Run a capture or recording through the client without a window",
         .example = "replay stuck.pcap --data ~/ac",
         .run = runReplay},
        {.name = "serve",
         .summary = "Run the local server alone, for several clients",
         .options = {{"--port", "N", "Listen on N and N+1; 9000 unless told, and any free pair for 0"},
                     {"--at", "LOCATION", "Where a new account's character starts"},
                     contentOption,
                     {"--listen", "ADDRESS", "Instead of 127.0.0.1. Anyone who can reach it can make an account"},
                     {"--save", "FILE", "When it stops, save the traffic as a pcap, without passwords", true},
                     {"--lose-packets", "PERCENT", "Lose that share of packets in each direction"},
                     {"--delay-packets", "PERCENT", "Hold that share back for up to 200 ms, and so reorder them"}},
         .example = "serve --port 9100",
         .run = runServer},
    };
}

} // namespace ps::app
