#include "app/Terminal.h"

#include "app/cli/Report.h"
#include "core/base/QtText.h"

#include <QScopeGuard>

#include <array>
#include <cstdio>
#include <memory>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <termios.h>
#endif

namespace ps::app {

#ifdef Q_OS_WIN

namespace {

bool leadsAnywhere(std::FILE* stream) {
    const int number = _fileno(stream);
    return number >= 0 && GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(number))) != FILE_TYPE_UNKNOWN;
}

} // namespace

void prepareTerminal() {
    const bool borrowed = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (leadsAnywhere(stream) || (borrowed && std::freopen("CONOUT$", "w", stream) != nullptr)) {
            _setmode(_fileno(stream), _O_BINARY);
        } else if (stream == stdout) {
            std::freopen("NUL", "w", stream); // or printing would count as a failure
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0); // which it is not in a pipe

    // The console outlives the program.
    static const auto restore = qScopeGuard([usual = GetConsoleOutputCP()] {
        std::fflush(stdout);
        SetConsoleOutputCP(usual);
    });
    SetConsoleOutputCP(CP_UTF8);
}

void tellFailure(const std::string& text) {
    if (leadsAnywhere(stderr)) {
        printNotice("portalscope: " + text);
    } else {
        MessageBoxW(nullptr, qstr(text).toStdWString().c_str(), L"Portalscope", MB_OK | MB_ICONERROR);
    }
}

std::optional<std::string> askUnechoed(const std::string& prompt) {
    const std::unique_ptr<void, decltype(&CloseHandle)> console(CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                                                                            FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                                            OPEN_EXISTING, 0, nullptr),
                                                                CloseHandle);
    DWORD usual = 0;
    if (GetConsoleMode(console.get(), &usual) == FALSE) {
        return std::nullopt;
    }
    SetConsoleMode(console.get(), ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT);
    fmt::print(stderr, "{}", prompt);
    std::array<wchar_t, 1024> line{};
    DWORD length = 0;
    ReadConsoleW(console.get(), line.data(), static_cast<DWORD>(line.size()), &length, nullptr);
    SetConsoleMode(console.get(), usual);
    printNotice("");
    if (length == 0) { // Ctrl+C
        return std::nullopt;
    }
    return QString::fromWCharArray(line.data(), length).remove('\r').remove('\n').toStdString();
}

#else

void prepareTerminal() {}

void tellFailure(const std::string& text) {
    printNotice("portalscope: " + text);
}

std::optional<std::string> askUnechoed(const std::string& prompt) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> terminal(std::fopen("/dev/tty", "r"), std::fclose);
    termios usual{};
    if (!terminal || tcgetattr(fileno(terminal.get()), &usual) != 0) {
        return std::nullopt;
    }
    termios quiet = usual;
    quiet.c_lflag = (quiet.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(fileno(terminal.get()), TCSAFLUSH, &quiet);
    fmt::print(stderr, "{}", prompt);
    std::string typed;
    for (int key = std::fgetc(terminal.get()); key != '\n' && key != EOF; key = std::fgetc(terminal.get())) {
        typed += static_cast<char>(key);
    }
    tcsetattr(fileno(terminal.get()), TCSANOW, &usual);
    return typed;
}

#endif

} // namespace ps::app
