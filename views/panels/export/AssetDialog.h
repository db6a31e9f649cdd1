#pragma once

#include "core/formats/Export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ps::panels {

/// Something that the user may mean to export.
struct ExportChoice {
    QString text;
    formats::ExportSubject subject;
    DataId motionTable = {}; ///< The one that an object in the world moves by.
};

/// Asks what goes into a glTF file. It is accepted only with options that the data can meet.
class AssetDialog : public QDialog {
public:
    /// The first of the choices is offered.
    AssetDialog(std::shared_ptr<const dat::GameData> gameData, std::vector<ExportChoice> choices, QWidget* parent);

    const formats::ExportSubject& subject() const;

    /// Throws an Error if an id is mistyped.
    formats::ExportOptions options() const;

    void accept() override;

private:
    void showChoice();

    std::shared_ptr<const dat::GameData> m_data;
    std::vector<ExportChoice> m_choices;
    QComboBox* m_subject;
    QCheckBox* m_collision;
    QCheckBox* m_portals;
    QLineEdit* m_motions;
    QLabel* m_note;
};

} // namespace ps::panels
