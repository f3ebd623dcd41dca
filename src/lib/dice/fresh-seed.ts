/** Short enough to read out, and without the letters that look like digits. */
export function freshSeed(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz";
  return Array.from({ length: 8 }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}
