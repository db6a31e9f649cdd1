#pragma once

#include <QMainWindow>

#include <memory>

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {
class Viewport;
}

namespace ps::panels {
struct Extensions;
}

namespace ps::shell {

class Banner;
class Docks;
class Opener;

/// The frame around the features. It knows none of them: see views/panels/Features.cpp.
class MainWindow : public QMainWindow {
public:
    /// The workbench must outlive the window.
    explicit MainWindow(workbench::Workbench& bench);
    ~MainWindow() override;

    viewport::Viewport& viewport() const { return *m_viewport; }
    Banner& banner() const { return *m_banner; }
    Docks& docks() const { return *m_docks; }
    Opener& opener() const { return *m_opener; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addWindowActions();
    void makeCentre(const panels::Extensions& extensions);
    void makeToolBar(const panels::Extensions& extensions, QWidget* goTo);
    void connectWorkbench();
    void restoreWindow();
    void showViewportOnly(bool only);
    void showTitle();

    workbench::Workbench& m_bench;
    viewport::Viewport* m_viewport = nullptr;
    Banner* m_banner = nullptr;
    QToolBar* m_toolBar = nullptr;
    std::unique_ptr<Opener> m_opener;
    std::unique_ptr<Docks> m_docks;
};

} // namespace ps::shell
