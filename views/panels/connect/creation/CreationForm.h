#pragma once

#include "core/client/login/NewCharacter.h"

#include <QWidget>

#include <memory>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace ps::viewport {
class Turntable;
}

namespace ps::world {
class Assets;
}

namespace ps::panels {

class AttributeEditor;
class LooksEditor;
class SkillEditor;

/// All that can be chosen of a new character, beside its picture. A name is enough: the rest starts out as a template
/// with random looks.
class CreationForm : public QWidget {
public:
    CreationForm();

    /// Starts afresh. Throws an Error if no character can be made from that data.
    void offer(std::shared_ptr<const world::Assets> assets);

    /// Gives up the data and its room, until the next offer.
    void withdraw();

    /// Throws an Error if the name will not do.
    net::CharacterCreate request() const;

private:
    QWidget* makeBasics();
    const dat::Heritage& heritage() const;
    const dat::Gender& gender() const;
    client::CharacterChoice templateChoice() const;
    net::CharacterCreate sample() const;
    void listForHeritage();
    void takeTemplate();
    void takeLooks(const net::CharacterLooks& looks);
    void showOutcome();
    void showFigure();

    std::shared_ptr<const world::Assets> m_assets;
    client::CreationTables m_tables;
    QWidget* m_content;
    QTabWidget* m_tabs;
    QBoxLayout* m_pictureColumn;
    viewport::Turntable* m_turntable = nullptr;
    DataId m_bodyInView;
    QLineEdit* m_name;
    QComboBox* m_heritage;
    QComboBox* m_sex;
    QComboBox* m_profession;
    QComboBox* m_town;
    QLabel* m_outcome;
    LooksEditor* m_looks;
    AttributeEditor* m_attributes;
    SkillEditor* m_skills;
};

} // namespace ps::panels
