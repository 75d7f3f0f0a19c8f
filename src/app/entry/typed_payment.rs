//! What is typed in an envelope's box: `20`, `20c1043` for a check, `20e` for electronic, or `5+15c1043`.

use crate::league::{Cents, Method, Paid, Refusal, refuse, words};

/// With no amount, as in `c1043`, it is the `usual` one that was paid that way.
pub fn read(typed: &str, usual: Cents) -> Result<Vec<Paid>, Refusal> {
    let parts: Vec<&str> = typed.split('+').filter(|part| !part.trim().is_empty()).collect();
    parts.iter().map(|part| read_part(part, (parts.len() == 1).then_some(usual))).collect()
}

fn read_part(text: &str, usual: Option<Cents>) -> Result<Paid, Refusal> {
    let (amount, how) = text.split_at(text.find(|c: char| c.is_alphabetic() || c == '#').unwrap_or(text.len()));
    let (word, number) = how.split_at(how.find(|c: char| !c.is_alphabetic()).unwrap_or(how.len()));
    let number = number.trim_matches([' ', '#']);
    let method = match word.to_lowercase().as_str() {
        "" if how.is_empty() => Method::Cash,
        "cash" if number.is_empty() => Method::Cash,
        "" | "c" | "ck" | "chk" | "check" | "cheque" => Method::Check,
        "e" | "electronic" if number.is_empty() => Method::Electronic,
        _ => refuse!("{} is not an amount, such as 21.50, or 21.50 c 1043 for a check.", words::quoted(text)),
    };
    let amount = match usual {
        Some(Cents::ZERO) if amount.trim().is_empty() => refuse!("Nothing is due, so type the amount first."),
        Some(usual) if amount.trim().is_empty() => usual,
        _ => amount.parse()?,
    };
    Ok(Paid { amount, method, check_number: (!number.is_empty()).then(|| number.parse()).transpose()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn understood(typed: &str) -> String {
        let parts =
            read(typed, Cents(2100)).map(|parts| parts.into_iter().map(|it| format!("{} {}", it.amount, it.how())));
        parts.map_or_else(|refusal| refusal.cause, words::list)
    }

    #[test]
    fn a_payment_is_cash_unless_a_letter_says_otherwise() {
        assert_eq!(understood("$20"), "20.00 cash");
        assert_eq!(understood("20 cash"), "20.00 cash");
        assert_eq!(understood("20,50C1043"), "20.50 check 1043");
        assert_eq!(understood("20 check #0071"), "20.00 check 0071");
        assert_eq!(understood("20#9"), "20.00 check 9");
        assert_eq!(understood("20e"), "20.00 electronic");
        assert_eq!(understood("5 + 15c"), "5.00 cash and 15.00 check");
    }

    #[test]
    fn with_no_amount_it_is_the_usual_one() {
        assert_eq!(understood("c1043"), "21.00 check 1043");
        assert!(understood("5+e").contains("is not an amount"), "a part of a payment needs its amount");
    }

    #[test]
    fn an_amount_after_the_letter_is_not_taken_for_electronic() {
        assert!(understood("e20").contains("is not an amount"));
    }
}
