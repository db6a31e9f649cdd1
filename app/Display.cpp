#include "app/Display.h"

#include "app/cli/Command.h"
#include "app/cli/Report.h"
#include "views/render/Offscreen.h"

#include <QApplication>
#include <QLoggingCategory>

#include <cstdlib>

namespace ps::app {
namespace {

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr bool displayIsBuiltIn = true;
#else
constexpr bool displayIsBuiltIn = false;
#endif

/// Qt aborts when it finds no display. This turns its last words into advice and an ordinary exit.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        printNotice("portalscope: cannot open a display. Start it from a desktop session, check DISPLAY, or put "
                    "'xvfb-run -a' before it. Only the window and 'shot' need one.");
        std::_Exit(static_cast<int>(ExitStatus::BadInput));
    }
    if (type != QtInfoMsg) {
        printNotice(message.toStdString());
    }
}

void explainOnlyIfFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg) {
        explainMissingDisplay(type, context, message);
    }
}

/// A display that is named may still not answer, so Qt is given platforms to fall back on that need none. False if no
/// display is named.
bool preferNamedDisplay() {
    if (displayIsBuiltIn) {
        return true;
    }
    QByteArray platforms = qEnvironmentVariableIsEmpty("DISPLAY") ? "" : "xcb;";
    platforms += qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "" : "wayland;";
    const QByteArray chosen = qgetenv("QT_QPA_PLATFORM");
    return !platforms.isEmpty() &&
           qputenv("QT_QPA_PLATFORM", (chosen.isEmpty() ? platforms : chosen + ';') + "minimal;offscreen");
}

} // namespace

std::unique_ptr<QCoreApplication> startQt(DisplayUse use, int& argc, char** argv) {
    QCoreApplication::setOrganizationName("portalscope");
    QCoreApplication::setApplicationName("portalscope");
    QCoreApplication::setApplicationVersion(PORTALSCOPE_VERSION);
    if (use == DisplayUse::None || (use == DisplayUse::IfThere && !preferNamedDisplay())) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (use == DisplayUse::FontsOnly) {
        if (!displayIsBuiltIn) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's opens a display of its own
            qunsetenv("DISPLAY");              // the offscreen platform would try it for OpenGL
        }
        QLoggingCategory::setFilterRules("default.warning=false"); // of a desktop's folders, which it does not use
        auto painting = std::make_unique<QGuiApplication>(argc, argv);
        QLoggingCategory::setFilterRules({});
        return painting;
    }
    // On macOS a core context cannot share with the window's own unless both have this format from the start.
    QSurfaceFormat::setDefaultFormat(render::surfaceFormat());
    const QtMessageHandler usual =
        qInstallMessageHandler(use == DisplayUse::Needed ? explainMissingDisplay : explainOnlyIfFatal);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

bool hasDisplay() {
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr &&
           QGuiApplication::platformName() != "minimal" && QGuiApplication::platformName() != "offscreen";
}

} // namespace ps::app
