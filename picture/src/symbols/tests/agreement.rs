//! Rust against the trainer, on cells that the trainer drew and then read with the weights that it wrote.

use crate::symbols::cut::Greys;
use crate::symbols::ink;
use crate::symbols::network::Network;
use crate::symbols::scores::Scores;
use serde_json::Value;

/// The samples have three decimals, and the sums are done in another order.
const TOLERANCE: f32 = 0.002;

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

/// Each sample, with the logits that Rust gives it.
fn samples() -> Vec<(Value, Vec<f32>)> {
    let network = Network::trained();
    let read = |line| {
        let sample: Value = serde_json::from_str(line).unwrap();
        let hex = sample["pixels"].as_str().unwrap();
        let greys: Greys = std::array::from_fn(|pixel| u8::from_str_radix(&hex[2 * pixel..][..2], 16).unwrap());
        let logits = network.run(&ink::normalise(&greys, number(&sample["picture_ink"])));
        (sample, logits)
    };
    let samples: Vec<_> = include_str!("samples.jsonl").lines().map(read).collect();
    assert!(samples.len() >= 20);
    samples
}

#[test]
fn the_logits_are_the_trainers() {
    for (line, (sample, logits)) in (1..).zip(samples()) {
        let expected = sample["outputs"].as_array().unwrap();
        assert_eq!(logits.len(), expected.len());
        for (logit, expected) in logits.iter().zip(expected.iter().map(number)) {
            assert!((logit - expected).abs() < TOLERANCE, "line {line}: {logit} for {expected}");
        }
    }
}

#[test]
fn the_outputs_mean_what_they_mean_to_the_trainer() {
    for (sample, logits) in samples() {
        let scores = Scores::of(&logits);
        let shapes = scores.by_shape().map(|(shape, chance)| (shape.spelling(), chance));
        let classes = shapes.chain([(String::new(), scores.empty), ("other".into(), scores.other)]);
        let (best, _) = classes.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        assert_eq!(best, sample["read_as"]);
    }
}
