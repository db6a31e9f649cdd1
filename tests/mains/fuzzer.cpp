// The entry points that libFuzzer calls. It leaves arguments that begin with two dashes to us:
//
//     fuzzer                                       lists the targets
//     fuzzer --target=NAME --seeds=FOLDER FOLDER   adds the seeds to a corpus and fuzzes it
//     fuzzer --target=NAME FILE                    runs one input again

#include "core/base/Files.h"
#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "tests/fuzz/Target.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace {

std::optional<QString> optionValue(const QString& prefix) {
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(prefix)) {
            return argument.mid(prefix.size());
        }
    }
    return std::nullopt;
}

const ps::fuzz::Target& chosenTarget() {
    static const ps::fuzz::Target chosen = [] {
        const std::optional<QString> name = optionValue("--target=");
        std::string names;
        for (const ps::fuzz::Target& target : ps::fuzz::allTargets()) {
            if (name == ps::qstr(target.name)) {
                return target;
            }
            names += fmt::format("{}\n", target.name);
        }
        fmt::print(name ? stderr : stdout, "{}{}", name ? "There is no such target. There are:\n" : "", names);
        std::exit(name ? 2 : 0);
    }();
    return chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives the names.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    QStandardPaths::setTestModeEnabled(true);
    const std::vector<ps::Bytes> seeds = chosenTarget().seeds();
    if (const std::optional<QString> folder = optionValue("--seeds=")) {
        QDir().mkpath(*folder);
        for (int number = 0; const ps::Bytes& seed : seeds) {
            ps::writeFile(QDir(*folder).filePath(QString("seed-%1").arg(++number)), seed);
        }
    }
    // What a target makes once must not count towards an input's time.
    chosenTarget().run(seeds.front());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget().run({data, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
