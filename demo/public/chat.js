// The demo's support chat: set answers, and nothing leaves the page. The shell starts it at login and stops it at logout.
const ANSWERS = [
  [/bid|buy|register/i, 'Open a lot and choose “Place a bid”. Your bids are listed under My account.'],
  [/sell|valu|worth/i, 'Estimates are free. Bring the object to any saleroom or valuation day.'],
  [/ship|deliver|collect/i, 'You can collect in person, or we can pack and ship worldwide.'],
  [/./, 'I am an automatic sample, and know only about bidding, selling and shipping.'],
];

const MARKUP = `<details>
  <summary>Client services</summary>
  <div class="chat-log" role="log" aria-label="Messages" tabindex="0"></div>
  <form class="field-row">
    <input name="message" aria-label="Your message" autocomplete="off" required />
    <button class="button">Send</button>
  </form>
</details>`;

let chat;

function post(className, textContent) {
  const log = chat.querySelector('.chat-log');
  log.append(Object.assign(document.createElement('p'), { className, textContent }));
  log.scrollTop = log.scrollHeight;
}

function answer(event) {
  event.preventDefault();
  const message = event.target.elements.message.value.trim();
  event.target.reset();
  if (!message) return;
  post('mine', message);
  post('theirs', ANSWERS.find(([topic]) => topic.test(message))[1]);
}

function stop() {
  chat?.remove();
}

function start(user) {
  stop();
  chat = Object.assign(document.createElement('aside'), { className: 'chat', lang: 'en', innerHTML: MARKUP });
  chat.setAttribute('aria-label', 'Support chat');
  chat.addEventListener('submit', answer);
  document.body.append(chat);
  post('theirs', `Good day, ${user.firstName}. Ask me about bidding, selling or shipping.`);
}

(window.bhQueue ??= []).push((shell) => shell.setChatProvider({ start, stop }));
