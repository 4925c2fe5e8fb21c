#pragma once

class QWidget;

namespace cardmatch {

class DraftImporter;
class DraftModel;
class PairTable;

// What stands around the editor's table. Each part follows the draft by itself.

/// Names a column. Its menu sets the column's language, and has it read aloud.
[[nodiscard]] QWidget* createColumnHeading(DraftModel& model, int side, QWidget* parent);

/// Gives the current card a picture or a sound.
[[nodiscard]] QWidget* createCardBar(PairTable& table, DraftImporter& importer, QWidget* parent);

/// How the draft was read and what to check. It hides when it has nothing to show.
[[nodiscard]] QWidget* createImportPanel(DraftModel& model, DraftImporter& importer,
                                         QWidget* parent);

} // namespace cardmatch
