#pragma once

#include "core/net/messages/Login.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace ps::dat {
class GameData;
struct Garment;
struct Gender;
} // namespace ps::dat

namespace ps::panels {

/// A new character's face, hair and clothes. What the data offers no choice of is not shown.
class LooksEditor : public QWidget {
    Q_OBJECT

public:
    LooksEditor();

    /// Takes what that sex has of `looks`. Both references must last until the next call.
    void offer(const dat::Gender& gender, const dat::GameData& files, const net::CharacterLooks& looks);
    net::CharacterLooks looks() const;

signals:
    void changed();

private:
    using Choice = std::uint32_t net::CharacterLooks::*;
    using Shade = double net::CharacterLooks::*;

    /// A member pointer is null where the row has no such control.
    struct Row {
        const char* title = "";
        Choice style = nullptr;
        Choice colour = nullptr;
        Shade shade = nullptr;
        std::vector<dat::Garment> dat::Gender::* garments = nullptr;
        QLabel* label = nullptr;
        QComboBox* styles = nullptr;
        QComboBox* colours = nullptr;
        QSlider* shades = nullptr;
    };

    void addRow(QGridLayout& grid, Row row);
    void listStyles(const Row& row, std::uint32_t wanted);
    void listColours(const Row& row, std::uint32_t wanted);
    std::vector<std::uint32_t> dyesOf(const Row& row) const;

    std::vector<Row> m_rows;
    QLabel* m_noChoice;
    const dat::Gender* m_gender = nullptr;
    const dat::GameData* m_data = nullptr;
};

} // namespace ps::panels
