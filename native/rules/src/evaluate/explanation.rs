//! What the tests lack for an undetected mutant, and what would detect it.

use crate::{
    facts::{Mutant, Nearness, Operands, Spot, Stack, Witness, Witnesses},
    report::Gap,
};

/// For a mutant that no test runs.
pub(super) fn of_uncovered(mutant: &Mutant, in_lambda: bool) -> String {
    let near = mutant.witnesses.as_ref().and_then(|seen| Some((seen.nearness, seen.tests.first()?.short_name())));
    match near {
        Some((Nearness::Method, test)) => format!("No test gets here. {test} comes closest."),
        Some((Nearness::Class, test)) if in_lambda => {
            format!("No test runs this lambda. {test} runs other code of the class.")
        }
        Some((Nearness::Class, test)) => format!("No test calls this method. {test} runs other code of the class."),
        _ => "No test runs this code.".to_owned(),
    }
}

/// The gap is unknown where it depends on values that no probe has seen.
pub(super) fn of_survivor(mutant: &Mutant) -> (Option<Gap>, String) {
    let unseen = Witnesses::default();
    let (operator, operands) = match mutant.spot.as_deref() {
        Some(Spot::Certain { change, operands }) => (change.parts()[0], operands.as_ref()),
        _ => ("", None),
    };
    let case = Survivor { seen: mutant.witnesses.as_deref().unwrap_or(&unseen), operator, operands };
    match mutant.mutation.mutator_name() {
        "ConditionalsBoundary" => case.boundary(),
        "NegateConditionals" => case.condition(Some(true)),
        "RemoveConditional" => case.condition(case.seen.differs),
        "Math" | "InvertNegs" => case.arithmetic(),
        "Increments" => case.check("with the opposite step. Check the exact value that the variable leads to."),
        "BigArithmetic" => case.check("with the other result. Check the exact one, for operands other than 0 and 1."),
        "VoidMethodCall" | "DroppedCall" | "LoggedCall" => case.check("without this call. Check its effect."),
        "SwitchArm" | "WhenArm" => case.check("with this arm changed. Check what sets it apart from the others."),
        "SkippedLoop" => case.check("without this loop. Check what it does for at least one element."),
        "BooleanTrueReturnVals" => case.result("true", Some("false")),
        "BooleanFalseReturnVals" => case.result("false", Some("true")),
        "PrimitiveReturns" => case.result("0", case.first_value()),
        "NullReturnVals" => case.result("null", None),
        "EmptyObjectReturnVals" => case.result("an empty value", None),
        _ => (None, format!("{} runs it, and does not notice the change.", case.test())),
    }
}

struct Survivor<'a> {
    seen: &'a Witnesses,
    /// As written; empty if its place is not certain.
    operator: &'a str,
    operands: Option<&'a Operands>,
}

impl Survivor<'_> {
    fn boundary(&self) -> (Option<Gap>, String) {
        let equal = self.equality().unwrap_or_else(|| "both sides equal".to_owned());
        let rest = if self.seen.decides.is_some() {
            ", with the rest of the condition leaving the decision to it"
        } else {
            ""
        };
        let text = match self.seen.differs {
            Some(false) => format!("No test has {equal}.{}", self.had()),
            Some(true) => {
                format!("{} has {equal}, and passes either way. Check the outcome for that case{rest}.", self.test())
            }
            None => format!("Test it with {equal}, and check the outcome."),
        };
        (self.gap(), text)
    }

    fn condition(&self, differs: Option<bool>) -> (Option<Gap>, String) {
        let one_way = self.one_way();
        let goes_on = self.seen.ways.is_some_and(|ways| ways.falls);
        let lacking = match (&one_way, self.seen.decides) {
            (Some(fact), Some(false)) if !goes_on => {
                Some((&**fact, "Add one with the other outcome, and let it decide the whole condition."))
            }
            (_, Some(false)) => {
                Some(("The rest of the condition overrules this part in every test.", "Add one in which it does not."))
            }
            (Some(fact), _) if differs == Some(false) => Some((&**fact, "Test the other outcome.")),
            _ => None,
        };
        if let Some((fact, advice)) = lacking {
            return (Some(Gap::Input), format!("{fact}{} {advice}", self.had()));
        }
        let passes = format!("{} passes with the other outcome too.", self.test());
        match (differs, one_way) {
            (None, _) => (None, "Test both outcomes of the condition, and check how they differ.".to_owned()),
            (_, Some(fact)) => (Some(Gap::Check), format!("{passes} Check how the two differ. {fact}")),
            (_, None) => (Some(Gap::Check), format!("{passes} Check how the two differ.")),
        }
    }

    /// A sentence, if the condition has had only one outcome.
    fn one_way(&self) -> Option<String> {
        let ways = self.seen.ways.filter(|ways| ways.jumps != ways.falls)?;
        let tests_equality = self.operator.contains("==") || self.operator.contains("!=");
        Some(match self.equality().filter(|_| tests_equality && self.sees_operands()) {
            Some(equal) if ways.equal => format!("Every test has {equal}."),
            Some(equal) => format!("No test has {equal}."),
            None => "It has the same outcome in every test.".to_owned(),
        })
    }

    fn arithmetic(&self) -> (Option<Gap>, String) {
        let text = match (self.seen.differs, self.values()) {
            (Some(false), _) => format!("No test has values for which the result differs.{}", self.had()),
            (Some(true), Some(values)) => {
                format!("{} has {values}, and passes with the other result. Check the exact one.", self.test())
            }
            (Some(true), None) => format!("{} passes with the other result. Check the exact one.", self.test()),
            (None, _) => "Check the exact result, with operands other than 0 and 1.".to_owned(),
        };
        (self.gap(), text)
    }

    /// `instead` is what the mutant returns, and `real` what the best test gets without it.
    fn result(&self, instead: &str, real: Option<&str>) -> (Option<Gap>, String) {
        let test = self.test();
        let text = match (self.seen.differs, real) {
            (Some(false), _) => format!(
                "It returns {instead} in every test, as in {test}. Add one in which it does not, and check the result."
            ),
            (Some(true), Some(real)) => {
                format!("It returns {real} in {test}, which passes with {instead} too. Check the result.")
            }
            (Some(true), None) => format!("{test} passes with {instead} too. Check the result."),
            (None, _) => format!("Check the result in a case where it is not {instead}."),
        };
        (self.gap(), text)
    }

    /// For a mutant that changes something wherever it runs.
    fn check(&self, advice: &str) -> (Option<Gap>, String) {
        (Some(Gap::Check), format!("{} passes {advice}", self.test()))
    }

    fn gap(&self) -> Option<Gap> {
        self.seen.differs.map(|differs| if differs { Gap::Check } else { Gap::Input })
    }

    fn test(&self) -> String {
        self.seen.tests.first().map_or_else(|| "A test".to_owned(), Witness::short_name)
    }

    fn equality(&self) -> Option<String> {
        self.operands.map(|Operands { left, right, stack }| match stack {
            Stack::Right => format!("{right} equal to {left}"),
            _ => format!("{left} equal to {right}"),
        })
    }

    fn sees_operands(&self) -> bool {
        self.operands.is_some_and(|operands| operands.stack != Stack::Neither)
    }

    fn first_value(&self) -> Option<&str> {
        Some(self.seen.tests.first()?.samples.first()?.first()?)
    }

    /// As in "80 and 50, 20 and 50". One value alone may be the compiler's, such as the result of a `compareTo`.
    fn values(&self) -> Option<String> {
        let samples = &self.seen.tests.first()?.samples;
        let written = self.sees_operands() || (self.operands.is_none() && samples.first()?.len() == 2);
        // A number that stands in the line says nothing new.
        let literal = self.operands.is_some_and(|it| it.right.chars().all(|c| c.is_ascii_digit() || "._".contains(c)));
        let shown = if literal { 1 } else { 2 };
        let turns =
            samples.iter().map(|turn| turn.iter().take(shown).map(|value| &**value).collect::<Vec<_>>().join(" and "));
        Some(turns.collect::<Vec<_>>().join(", ")).filter(|values| written && !values.is_empty())
    }

    /// A sentence to append, on the test that comes closest.
    fn had(&self) -> String {
        match self.values() {
            Some(values) => format!(" {} had {values}.", self.test()),
            None => format!(" {} runs it.", self.test()),
        }
    }
}
