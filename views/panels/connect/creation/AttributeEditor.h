#pragma once

#include "core/client/login/NewCharacter.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace ps::client {
struct Character;
}

namespace ps::panels {

/// A new character's six attributes. None can be taken further than the credits reach.
class AttributeEditor : public QWidget {
    Q_OBJECT

public:
    AttributeEditor();

    void offer(const client::StartingAttributes& values, std::uint32_t credits);
    const client::StartingAttributes& values() const { return m_values; }
    int creditsLeft() const;

    void showVitals(const client::Character& character);

signals:
    void changed();

private:
    void setValue(std::size_t place, int wanted);
    void showValues();

    std::array<std::pair<QSlider*, QSpinBox*>, 6> m_controls{};
    QLabel* m_creditsLeft;
    QLabel* m_vitals;
    client::StartingAttributes m_values{};
    std::uint32_t m_credits = 0;
};

} // namespace ps::panels
