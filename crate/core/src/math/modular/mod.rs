//! Arithmetic and determinants modulo a prime, and exact values from several primes.
