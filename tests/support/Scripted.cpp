#include "tests/support/Scripted.h"

#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"

#include <algorithm>

namespace ps::test {

Scripted::Scripted(std::unique_ptr<session::Source> source, session::SessionOptions options)
    : session(demoAssets(), source ? std::move(source) : server::simulatedSource(demo::hostedWorld(demoAssets())),
              std::move(options)) {}

QString Scripted::run(const QString& script) {
    std::vector<std::string> lines;
    for (const QString& line : script.split(';')) {
        lines.push_back(line.toStdString());
    }
    QString failure;
    const QObject scope;
    QObject::connect(&console, &control::Console::failed, &scope, [&](const std::string& why) { failure = qstr(why); });
    console.runScript(lines);
    const bool ended = session.runUntil([this] { return !console.busy(); }, std::chrono::hours(1));
    return ended ? failure : "the script did not end";
}

bool Scripted::readAll() {
    session.pause();
    return session.runUntil([this] { return session.fullyRead(); }, std::chrono::hours(24));
}

bool Scripted::hasHeard(std::string_view words) const {
    return std::ranges::any_of(state().slice<client::Chat>().lines, [words](const client::ChatLine& line) {
        return line.text.find(words) != std::string::npos;
    });
}

} // namespace ps::test
