#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "tests/bench/Rows.h"
#include "tests/bench/TimedApplication.h"
#include "tests/bench/world/FullSizeWorld.h"

#include <QCommandLineParser>
#include <QFile>
#include <QProcess>
#include <QThread>

namespace ps::bench {
namespace {

enum class Drawing {
    None,
    Software,
    WithoutIndirect, ///< As on OpenGL 3.3.
    /// Mesa draws nothing, which leaves the thread's own work, at a GPU's frame rate and upload budget.
    Skipped,
};

struct Row {
    const char* name;
    void (*measure)(const Run&);
    Drawing drawing = Drawing::None;
};

constexpr std::array rows{
    Row{"world", measureWorld},
    Row{"open", measureOpening},
    Row{"verify", measureVerifying},
    Row{"diff", measureComparing},
    Row{"assets", measureBrowsing},
    Row{"uses", measureUseIndex},
    Row{"build", measureBuilding},
    Row{"tick", measureTicks},
    Row{"walk", measurePortalWalks},
    Row{"route", measureRoute},
    Row{"audit", measureAudit},
    Row{"start", measureStart, Drawing::Software},
    Row{"gui", measureGuiThread, Drawing::Skipped},
    Row{"crowd", measureCrowd, Drawing::Skipped},
    Row{"arrival", measureArrival, Drawing::Skipped},
    Row{"draws", measureDrawCalls, Drawing::Software},
    Row{"draws33", measureDrawCalls, Drawing::WithoutIndirect},
    Row{"capture", measureCapture},
    Row{"replay", measureReplaying, Drawing::Skipped},
    Row{"proxy", measureProxy},
    Row{"seek", measureSeeking},
    Row{"memory", measureTeleportMemory, Drawing::Software},
    Row{"dxt", measureTextureMemory, Drawing::Software},
    Row{"art", measureArtMemory, Drawing::Software},
    Row{"growth", measureGrowth},
    Row{"idle", measureIdling, Drawing::Software},
    Row{"fps", measureFrameRate, Drawing::Software},
};
constexpr Row firstPicture{"first-picture", showFirstPicture, Drawing::Software};

/// Where the targets were set, the plain read of the retail-size world took 26 ms.
constexpr double referenceSecondsPerByte = 26e-3 / 258e6;

QStringList rowNames() {
    QStringList names;
    std::ranges::transform(rows, std::back_inserter(names), &Row::name);
    return names;
}

const Row& rowNamed(const QString& name) {
    const auto index = rowNames().indexOf(name);
    if (index < 0) {
        throw Error("there is no row '{}'; the rows are {}", name, rowNames().join(", "));
    }
    return rows[index];
}

qint64 readPlainly(const dat::GameData& data, QByteArray& buffer) {
    qint64 total = 0;
    for (const dat::FileKind kind : dat::allFileKinds) {
        QFile file(data.path(kind));
        if (!data.has(kind) || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            continue;
        }
        for (qint64 got = 0; (got = file.read(buffer.data(), buffer.size())) > 0;) {
            total += got;
        }
    }
    return total;
}

/// A process of its own keeps each row's heap, caches and OpenGL driver apart from the others'.
bool runInChild(const Row& row, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (row.drawing == Drawing::Skipped) {
        environment.insert("GALLIUM_NOOP", "1");
        environment.insert("GALLIUM_THREAD", "0"); // with both, Mesa 22.3 crashes once a buffer has been copied
    } else if (row.drawing == Drawing::WithoutIndirect) {
        environment.insert("MESA_EXTENSION_OVERRIDE", "-GL_ARB_multi_draw_indirect");
    }
    QProcess child;
    child.setProcessEnvironment(environment);
    child.setProcessChannelMode(QProcess::ForwardedChannels);
    child.start(QCoreApplication::applicationFilePath(), arguments + QStringList{"--child", row.name});
    const bool ended = child.waitForFinished(-1) && child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
    if (!ended) {
        Table::printNote(fmt::format("The row '{}' FAILED.", row.name));
    }
    return ended;
}

int runRows(const QString& folder, const QStringList& names) {
    std::vector<Row> chosen;
    std::ranges::transform(names.isEmpty() ? rowNames() : names, std::back_inserter(chosen), rowNamed);
    const dat::GameData data(folder);
    QByteArray buffer(1 << 20, 0);
    const auto bytes = static_cast<double>(readPlainly(data, buffer));
    const Samples floor = timeRuns(15, [&] { readPlainly(data, buffer); });
    const double slowness = floor.median() / (bytes * referenceSecondsPerByte);

    fmt::print("{}, on {}. Targets for times are scaled by {:.2f}, the floor's pace against 26 ms for 258 MB.\n\n",
               data.folder(), counted(QThread::idealThreadCount(), "core"), slowness);
    Table::printHeading();
    Table(slowness).print("Floor: a plain read of the files' " + inUnit(bytes, Unit::Bytes), floor, Unit::Seconds);
    const QStringList arguments{
        "--data", data.folder(), "--floor", QString::number(floor.median()), "--slowness", QString::number(slowness)};
    return std::ranges::count_if(chosen, [&](const Row& row) { return !runInChild(row, arguments); }) == 0 ? 0 : 1;
}

int runBenchmark(int argc, char** argv) {
    qputenv("ALSOFT_DRIVERS", "null"); // the world's sound is mixed as usual, and goes to no speakers
    QCoreApplication::setOrganizationName("portalscope");
    QCoreApplication::setApplicationName("portalscope");
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Measures Portalscope against its targets. A miss is reported, not an error.");
    parser.addHelpOption();
    parser.addOption({"data", "The game data, in place of the generated world.", "DIR"});
    parser.addPositionalArgument("ROW", rowNames().join(", "), "[ROW…]");
    for (const char* name : {"child", "floor", "slowness"}) {
        QCommandLineOption forChildren(name, {}, name);
        forChildren.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(forChildren);
    }
    parser.process(*application);
    const QString folder = parser.isSet("data") ? parser.value("data") : fullSizeWorldFolder();
    if (!parser.isSet("child")) {
        return runRows(folder, parser.positionalArguments());
    }
    const Row& row = parser.value("child") == firstPicture.name ? firstPicture : rowNamed(parser.value("child"));
    if (row.drawing != Drawing::None) {
        application.reset();
        application = std::make_unique<TimedApplication>(argc, argv);
    }
    row.measure({folder, parser.value("floor").toDouble(), Table(parser.value("slowness").toDouble())});
    return 0;
}

} // namespace
} // namespace ps::bench

int main(int argc, char** argv) {
    try {
        return ps::bench::runBenchmark(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "portalscope-bench: {}\n", error.what());
        return 2;
    }
}
