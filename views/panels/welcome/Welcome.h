#pragma once

#include <QFrame>

class QCheckBox;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// A card over the viewport that says what the program is for and offers four ways in. It takes no keys, and goes as
/// soon as the user does anything else.
class Welcome : public QFrame {
    Q_OBJECT

public:
    Welcome(workbench::Workbench& bench, QWidget& viewport);

    /// For a start with nothing to open. Does nothing if the user has turned it off.
    void greet();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeOffers();
    QLayout* makeFooter();
    void present();
    void place();
    void dismiss();
    void followSession();

    /// At once, or when the demo world has been generated.
    void triggerWithData(const QString& actionId);
    void trigger(const QString& actionId);

    void playDemo();
    void stepThroughTeleport();
    void openCapture();
    void checkDungeons();

    workbench::Workbench& m_bench;
    QCheckBox* m_atStart;
    QString m_awaitingData; ///< An action's id.
    int m_teleportOnShow = 1;
};

void addWelcome(Extensions& extensions);

} // namespace ps::panels
