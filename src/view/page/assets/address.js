// The address remembers the game and the turn.
//
// Browsers ignore a page that changes its address 200 times in ten seconds. So each change costs a
// credit, credits come back slowly, and a change that cannot be paid for waits.

const MOST_CREDITS = 50;
const CREDIT_MILLISECONDS = 100;
// A change that ends a gesture may run up this much debt, since a reload may follow at once.
const MOST_DEBT = 30;

let credits = MOST_CREDITS;
let creditedAt = performance.now();
let pendingAddress = null;

function addressOf(index, turn) {
  return `#game=${index}&turn=${turn}`;
}

function rememberAddress(address, isUrgent = false) {
  clearTimeout(pendingAddress);
  if (location.hash === address) return;
  credits = Math.min(MOST_CREDITS, credits + (performance.now() - creditedAt) / CREDIT_MILLISECONDS);
  creditedAt = performance.now();
  if (credits >= (isUrgent ? -MOST_DEBT : 1)) {
    credits -= 1;
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari's limit is lower, and it throws.
    }
  }
  pendingAddress = setTimeout(rememberAddress, CREDIT_MILLISECONDS, address);
}

// The game and the turn as the address spells them, or "0".
function readAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  return ["game", "turn"].map((key) => wanted.get(key) ?? "0");
}
