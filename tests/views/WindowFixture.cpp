#include "tests/views/WindowFixture.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"

#include <QAbstractItemModel>
#include <QAction>
#include <QLineEdit>
#include <QTest>

namespace ps::test {
namespace {

void typeLine(QLineEdit* edit, const QString& text) {
    edit->setFocus();
    QTest::keyClicks(edit, text);
    QTest::keyClick(edit, Qt::Key_Return);
    QCoreApplication::processEvents();
}

} // namespace

WindowFixture::WindowFixture(const QString& settingsFolder, QSize size)
    : m_bench(settingsFolder.isEmpty() ? m_folder.path() : settingsFolder, workbench::Clock::Simulated),
      m_window(m_bench) {
    m_window.resize(size);
    m_window.docks().restore();
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window, 60'000)) {
        throw Error("the window did not become active");
    }

    m_window.opener().openDemo();
    const auto settled = [this] { return m_bench.session() || m_window.banner().text().contains("demo world"); };
    if (!QTest::qWaitFor(settled, 600'000) || !m_bench.session() || !finishTeleport(1)) {
        throw Error("the player did not enter the demo world: {}", m_window.banner().text());
    }
}

workbench::Panel& WindowFixture::freshPanel(const QString& id) {
    workbench::Panel* panel = m_window.docks().panel(id);
    if (!panel) {
        throw Error("there is no panel '{}'", id);
    }
    m_window.docks().reveal(id);
    QCoreApplication::processEvents();
    panel->refreshIfStale();
    return *panel;
}

void WindowFixture::trigger(const QString& actionId) {
    QAction* action = m_bench.actions().find(actionId);
    if (!action) {
        throw Error("there is no action '{}'", actionId);
    }
    action->trigger();
    QCoreApplication::processEvents();
}

void WindowFixture::typeCommand(const QString& line) {
    typeLine(panel("console").findChild<QLineEdit*>("commandLine"), line);
}

void WindowFixture::typeGoTo(const QString& place) {
    auto* box = m_window.findChild<QLineEdit*>("goTo");
    box->clear();
    typeLine(box, place);
}

bool WindowFixture::runUntil(const std::function<bool()>& done) {
    return session().runUntil([&] {
        if (!session().awaitedUploads().empty()) {
            viewport().finishUploads();
        }
        return done();
    });
}

bool WindowFixture::runTicks(int ticks) {
    return runUntil([this, end = state().ticks + ticks] { return state().ticks >= end; });
}

bool WindowFixture::finishTeleport(int number) {
    return runUntil([&] { return state().teleport && state().teleport->number >= number && state().playing(); });
}

QString textAt(const QAbstractItemModel& model, int row, int column) {
    return model.index(row, column).data().toString();
}

int rowWith(const QAbstractItemModel& model, const QString& text, int column) {
    for (int row = 0; row < model.rowCount(); ++row) {
        if (textAt(model, row, column) == text) {
            return row;
        }
    }
    return -1;
}

double differenceBetween(const QImage& first, const QImage& second) {
    if (first.size() != second.size() || first.isNull()) {
        return 1;
    }
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            const int distance = std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                 std::abs(qBlue(one) - qBlue(other));
            differing += distance > 12 ? 1 : 0;
        }
    }
    return static_cast<double>(differing) / (first.width() * first.height());
}

} // namespace ps::test
