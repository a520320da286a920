//! Your own generator and sampler under the gate. `cargo test --example own_code` runs the tests, which are ready
//! to copy, and `cargo run --example own_code` shows a failure.

use entrospec::gate::rand_core::{Rng, SeedableRng};
use entrospec::gate::{self, Mechanism};
use rand_xoshiro::Xoshiro256PlusPlus as MyGenerator;

#[test]
fn my_generator_is_uniform() {
    gate::rng(MyGenerator::seed_from_u64(1)).assert_pass();
}

#[test]
fn my_noise_is_discrete_laplace() {
    let mut rng = MyGenerator::seed_from_u64(1);
    let release = |scale, answer| answer + discrete_laplace(&mut rng, scale);
    gate::sampler(Mechanism::DiscreteLaplace, 10.0, release).epsilon(0.1).assert_pass();
}

/// For illustration: a sampler that guards real data should not work in floating point.
fn discrete_laplace(rng: &mut impl Rng, scale: f64) -> f64 {
    let mut geometric = || (-scale * ((rng.next_u64() as f64 + 1.0) / 2f64.powi(64)).ln()).floor();
    geometric() - geometric()
}

fn main() -> Result<(), gate::Error> {
    let mut rng = MyGenerator::seed_from_u64(1);
    let too_narrow = |scale: f64, answer| answer + discrete_laplace(&mut rng, 0.9 * scale);
    print!("{}", gate::sampler(Mechanism::DiscreteLaplace, 10.0, too_narrow).run()?);
    Ok(())
}

#[test]
fn main_runs() {
    main().unwrap();
}
