#pragma once

#include "base/Result.h"
#include "model/snapshot/ShownValue.h"

namespace jvmscope {

class Explorer;

/// Fails unless the first word is one that `readAnswer` knows.
Result<void> checkReading(const QString& reading);

/// Reads "size Cat" or "output" from the machine as it stands. It had printed `printedBefore` pieces at the question.
Result<QString> readAnswer(Explorer& explorer, const QString& reading, std::size_t printedBefore);

/// A local of the innermost frame that has it, or a class's static field, and then fields: "pet.name", "Zoo.count".
Result<ShownValue> readVariable(Explorer& explorer, const QString& name);

/// A choice that is one of the machine's own words is translated as the answer will be. What a program says is not.
QString choiceText(const QString& reading, const QString& choice);

/// Letter case, spacing, quotes and an empty pair of parentheses do not count.
bool isSameAnswer(const QString& guess, const QString& answer);

} // namespace jvmscope
