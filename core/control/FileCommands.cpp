#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/ConsoleCommand.h"
#include "core/control/Host.h"
#include "core/net/capture/Capture.h"
#include "core/world/Assets.h"

#include <QDir>
#include <QFileInfo>

namespace ps::control {
namespace {

/// The rest of the line, with or without quotation marks.
QString pathIn(const client::Arguments& arguments, QString text) {
    text = text.trimmed();
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front()) {
        text = text.mid(1, text.size() - 2);
    }
    if (text.isEmpty()) {
        arguments.reject();
    }
    return text.startsWith("~/") ? QDir::home().filePath(text.mid(2)) : text;
}

/// What a script reads is looked for beside it, so that a folder of scripts works from anywhere.
QString inputPath(const ConsoleTask& task, const QString& path) {
    return task.place && !task.place->path.isEmpty() ? QFileInfo(task.place->path).dir().filePath(path) : path;
}

void checkOutput(ConsoleContext context, const QString& path) {
    checkWritable(path);
    if (const QFileInfo file(path); file.exists() && !file.isFile()) { // a FIFO would hold us until someone reads it
        throw Error("cannot write {}: it is not an ordinary file", path);
    }
    const Host& host = context.console.host();
    for (const QString& input : context.task.scripts + (host.inputs ? host.inputs() : QStringList())) {
        if (!input.isEmpty() && overwrites(path, input)) {
            throw Error("cannot write {}: this session reads it. Name another file", path);
        }
    }
}

Action readRun(const client::Arguments& arguments) {
    return [path = pathIn(arguments, qstr(arguments.text()))](ConsoleContext context) {
        context.console.include(context.task, inputPath(context.task, path));
        return std::nullopt;
    };
}

Action readOpen(const client::Arguments& arguments) {
    return [path = pathIn(arguments, qstr(arguments.text()))](ConsoleContext context) {
        if (!context.console.host().open) {
            throw Error(
                "`open` needs the window, as `script` keeps to one session; use --data, or `portalscope replay`");
        }
        context.task.opening = inputPath(context.task, path);
        return Wait{};
    };
}

void saveTraffic(ConsoleContext context, const QString& path) {
    const session::Source& source = context.session.source();
    const std::vector<net::Datagram> datagrams = source.traffic();
    if (datagrams.empty()) {
        throw Error("there are no packets to save, as {}; a .psrec can be saved",
                    source.runsOnSimulatedTime() ? "simulated time has no wire" : "this session has kept none");
    }
    net::writeCapture(path, datagrams);
    context.print(fmt::format("Saved {} to {}. Passwords are blanked; the account's name and chat are not.",
                              counted(std::ssize(datagrams), "packet"), path));
}

void saveJournal(ConsoleContext context, const QString& path, bool stripped) {
    const session::Session& session = context.session;
    const auto privacy = stripped ? session::Privacy::StripAccountAndChat : session::Privacy::KeepAll;
    if (session.source().hasEnd() && !session.fullyRead()) {
        throw Error("the replay is still being read, so the recording would end early");
    }
    if (const auto& save = context.console.host().saveRecording) {
        save(path, privacy);
    } else {
        session::saveRecording(path, session.journal(), session.assets()->data().identity(), std::nullopt, privacy);
    }
    context.print(fmt::format("Saved {}. It holds no password{}.", path,
                              stripped ? ", account name or chat" : ", but the account name and chat are in it"));
}

Action readSave(const client::Arguments& arguments) {
    const bool asksPrivacy = arguments.word(0) == "--private";
    const QString path = pathIn(arguments, qstr(arguments.text()).mid(asksPrivacy ? arguments.word(0).size() : 0));
    const bool packets = path.endsWith(".pcap", Qt::CaseInsensitive);
    if (!packets && !path.endsWith(".psrec", Qt::CaseInsensitive)) {
        throw Error("expected FILE to end in .psrec for a recording or .pcap for the packets, not '{}'", path);
    }
    return [path, packets, asksPrivacy](ConsoleContext context) {
        const bool stripped = asksPrivacy || context.console.host().alwaysPrivate;
        if (packets && stripped) {
            throw Error("--private is for recordings: a pcap always holds the account's name and chat");
        }
        checkOutput(context, path);
        if (packets) {
            saveTraffic(context, path);
        } else {
            saveJournal(context, path, stripped);
        }
        return std::nullopt;
    };
}

Action readShot(const client::Arguments& arguments) {
    const QString path = pathIn(arguments, qstr(arguments.text()));
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        throw Error("expected FILE to end in .png, not '{}'", path);
    }
    return [path](ConsoleContext context) {
        const auto& save = context.console.host().savePicture;
        if (!save) {
            throw Error("`shot` needs the window, as `script` draws nothing; use `portalscope shot LOCATION -o FILE`");
        }
        checkOutput(context, path);
        save(path);
        context.print(fmt::format("Saved {}.", path));
        return std::nullopt;
    };
}

Action readQuit(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        context.task.lines.clear();
        if (const auto& quit = context.console.host().quit) {
            quit();
        }
        return std::nullopt;
    };
}

} // namespace

std::vector<ConsoleCommand> fileCommands() {
    return {
        {.help = {"run", "FILE", "Run a script"}, .read = readRun, .freeText = true},
        {.help = {"open", "PATH", "Open a capture, a recording or a data folder"}, .read = readOpen, .freeText = true},
        {.help = {"save", "[--private] FILE", "Save a recording (.psrec) or the packets (.pcap)"},
         .read = readSave,
         .suggestions = {"--private"},
         .freeText = true},
        {.help = {"shot", "FILE", "Save the viewport's picture (.png)"}, .read = readShot, .freeText = true},
        {{"quit", "", "End the program"}, readQuit},
    };
}

} // namespace ps::control
