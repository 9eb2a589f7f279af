// The pictures that come with slidelab, as SVG. They are text here so that the package has them too.
export const DRAWINGS = {
  balloon: `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
  <linearGradient id="sky" x2=".3" y2="1"><stop stop-color="#3d7fd1"/><stop offset=".8" stop-color="#ffe2b0"/></linearGradient>
  <path d="M0 0h100v100H0z" fill="url(#sky)"/>
  <circle cx="88" cy="14" r="19" fill="#ffd84d"/>
  <path d="M2 20h24a6 6 0 0 0-6-8 8 8 0 0 0-14 1 4 4 0 0 0-4 7M68 48h28a6 6 0 0 0-7-7 8 8 0 0 0-15 0 5 5 0 0 0-6 7" fill="#fff"/>
  <path d="M0 70 13 42l17 30 42 6 17-22 11 14v30H0z" fill="#6f6aa8"/>
  <path d="m13 42 6 11-5-2-6 2zM89 56l5 7-5-1-5 1z" fill="#fff"/>
  <path d="M0 82q25-16 52-2t48-4v24H0z" fill="#4c9f58"/>
  <path d="M0 94q40-12 64-2t36-4v12H0z" fill="#2f7a45"/>
  <path d="M10 84h12v9H10z" fill="#fff3dc"/><path d="m8 84 8-7 8 7zM14 87h4v6h-4z" fill="#b3382c"/>
  <path d="m62 78 6 14H56zM69 82l4 10h-8z" fill="#174d2c"/>
  <path d="m40 58 3 10m11-10-3 10" stroke="#4a2c14"/><path d="M41 67h12l-1 9H42z" fill="#8a5326"/>
  <path d="M40 60C10 36 22 6 47 6s37 30 7 54z" fill="#e2483d"/>
  <path d="M43 60C26 36 32 6 47 6s21 30 4 54z" fill="#ffc53d"/>
  <path d="M46 60C39 36 41 6 47 6s8 30 1 54z" fill="#1f9e9a"/>
</svg>`,
  cat: `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
  <linearGradient id="wall" x2="1" y2="1"><stop stop-color="#17a398"/><stop offset="1" stop-color="#33408f"/></linearGradient>
  <path d="M0 0h100v100H0z" fill="url(#wall)"/>
  <path d="M18 100q4-24 32-24t32 24z" fill="#e07f2a"/><path d="M40 100q0-16 10-16t10 16z" fill="#fff3dc"/>
  <path d="M12 44 10 5l28 17q12-4 24 0L90 5l-2 39q8 38-38 38T12 44" fill="#f49d3f"/>
  <path d="m16 15 15 10-14 10zM84 15 69 25l14 10z" fill="#f7c1c0"/>
  <path d="m40 22 3 13 3-14zM48 21l2 17 2-17zM54 21l3 14 3-13z" fill="#b95a14"/>
  <ellipse cx="50" cy="67" rx="17" ry="12" fill="#fff3dc"/>
  <path d="M23 47q10-13 20 1-10 9-20-1M77 47q-10-13-20 1 10 9 20-1" fill="#c8e86a"/>
  <path d="M33 41q5 5 0 11-5-6 0-11M67 41q5 5 0 11-5-6 0-11" fill="#22242c"/>
  <path d="M45 58h10l-5 6z" fill="#d9586a"/>
  <path d="M50 64q-1 9-9 5m9-5q1 9 9 5M34 63 3 56m31 11L4 71m62-8 31-7M66 67l30 4" fill="none" stroke="#22242c" stroke-linecap="round"/>
  <circle cx="9" cy="90" r="8" fill="#e2483d"/><path d="M3 86q8 1 12 9M7 83q7 2 10 8" fill="none" stroke="#ffb4a8"/>
</svg>`,
  rocket: `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
  <linearGradient id="space" x2="1" y2="1"><stop stop-color="#14204f"/><stop offset="1" stop-color="#7a2f86"/></linearGradient>
  <path d="M0 0h100v100H0z" fill="url(#space)"/>
  <path d="M44 6h0M56 14h0M8 44h0M16 60h0M92 36h0M84 50h0M44 92h0M34 84h0M6 6h0M95 6h0" stroke="#fff" stroke-width="2" stroke-linecap="round"/>
  <circle cx="21" cy="21" r="14" fill="#f2b75c"/><path d="M9 24Q-6 37 22 28T33 14" fill="none" stroke="#ffe9c2" stroke-width="2.5"/>
  <circle cx="88" cy="90" r="32" fill="#3d8fe0"/><path d="M66 74q10-8 14 0t-6 12-8-12M88 64q12-4 12 6t-12-6M82 92q14-10 16 8H80z" fill="#58b868"/>
  <g transform="rotate(45 50 50)">
    <path d="M42 76q-4 16 8 34 12-18 8-34z" fill="#ff8a2b"/><path d="M46 76q-1 10 4 20 5-10 4-20z" fill="#ffe14d"/>
    <path d="M38 54 25 80l25-10 25 10-13-26z" fill="#e2483d"/>
    <path d="M50 0q24 26 10 76H40Q26 26 50 0" fill="#f4f1ea"/><path d="M50 0q8 9 11 19H39q3-10 11-19" fill="#e2483d"/>
    <circle cx="50" cy="36" r="7" fill="#5cc8ee" stroke="#33408f" stroke-width="2.5"/><path d="M50 56v24" stroke="#e2483d" stroke-width="3"/>
  </g>
</svg>`,
};
