// Stands in for an analytics tag. The shell runs it only with performance consent, and deletes the cookie on refusal.
document.cookie = 'demo_analytics=1; path=/; max-age=2592000; samesite=lax';
